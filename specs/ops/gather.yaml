api: ops.gather
overloads:
  slices:
    signature: "(input_params: tensor, input_indices: tensor, axis: int | np.int | tensor, batch_dims: int = 0)"
    kernel: gather
    with: {out_of_range: zeros}
    dtypes: all - bfloat16
    requires: {indices: signed - int8}
    errors: {index: RuntimeError, shape: RuntimeError}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: An index out of range raises, where it gave zeros, and the axis cannot be a NumPy int.
    update:
      slices:
        signature: "(input_params: tensor, input_indices: tensor, axis: int | tensor, batch_dims: int = 0)"
        binder: operator
        with: {out_of_range: refused}
examples:
  - "ops.gather(Tensor([1, 2, 3], ms.float32), Tensor([-1, 3]), 0)"
  - "ops.gather(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([0, 2]), 1, 1)"
