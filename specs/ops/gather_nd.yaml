api: ops.gather_nd
overloads:
  coordinates:
    signature: "(input_x: tensor, indices: tensor)"
    kernel: gather_nd
    dtypes: all - bfloat16
    requires: {indices: int32 + int64}
    errors: {index: RuntimeError}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: The indices may be int16.
    update:
      coordinates: {requires: {indices: signed - int8}}
examples:
  - "ops.gather_nd(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([[0, 2], [1, 0]], ms.int16))"
