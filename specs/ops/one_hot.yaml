api: ops.one_hot
about: For each index, a row that is on at that position and off elsewhere.
gradient: true
overload: encode
signature: >-
  (indices: tensor, depth: int | tensor, on_value: tensor | number | np.int | np.float, off_value: tensor | number |
  np.int | np.float, axis: int = -1)
binder: operator
op: one_hot
promote: same
scalars: tensor
dtypes: all - bfloat16
requires: {indices: uint8 + int32 + int64, depth: int64}
refuses: [empty-for-the-kernel, numpy-axis]
backward: zero
changes:
- release: 2.2
  summary: The two values default to 1 and 0.
  source: function/array_func.py
  signature: >-
    (indices: tensor, depth: int | tensor, on_value: tensor | number | np.int | np.float = 1, off_value: tensor | number
    | np.int | np.float = 0, axis: int = -1)
- release: 2.3
  summary: The values must be int32, int64, float16 or float32, and the indices cannot be uint8.
  source: core/ops/ops_func_impl/one_hot.cc
  dtypes: int32 + int64 + float16 + float32
  requires: {indices: int32 + int64}
  refuses: [empty-for-the-kernel]
examples:
- ops.one_hot(Tensor([1, 0]), 3)
- ops.one_hot(Tensor([1, 0]), 2, Tensor(1, ms.float64), Tensor(0, ms.float64))
