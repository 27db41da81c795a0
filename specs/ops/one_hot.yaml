api: ops.one_hot
overloads:
  encode:
    signature: >-
      (indices: tensor, depth: int | tensor, on_value: tensor | number | np.int | np.float,
      off_value: tensor | number | np.int | np.float, axis: int = -1)
    binder: operator
    kernel: one_hot
    promote: same
    scalars: tensor
    dtypes: all - bfloat16
    requires: {indices: uint8 + int32 + int64}
    refuses:
      - &empty {when: {empty: true}, fault: empty, raises: RuntimeError, why: the kernel takes no empty tensor}
      - {when: {args: {axis: {is: np.int}}}, fault: binding, why: the axis must be a Python int}
changes:
  - release: "2.2.0"
    summary: The two values default to 1 and 0.
    source: v2.2.0 mindspore/python/mindspore/ops/function/array_func.py
    update:
      encode:
        signature: >-
          (indices: tensor, depth: int | tensor, on_value: tensor | number | np.int | np.float = 1,
          off_value: tensor | number | np.int | np.float = 0, axis: int = -1)
  - release: "2.5.0"
    after: "2.0.0"
    summary: The values must be int32, int64, float16 or float32, and the indices cannot be uint8.
    update:
      encode: {dtypes: int32 + int64 + float16 + float32, requires: {indices: int32 + int64}, refuses: [*empty]}
examples:
  - "ops.one_hot(Tensor([1, 0]), 3)"
  - "ops.one_hot(Tensor([1, 0]), 2, Tensor(1, ms.float64), Tensor(0, ms.float64))"
