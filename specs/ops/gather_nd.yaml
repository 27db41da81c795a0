api: ops.gather_nd
about: The elements or slices at the coordinates that lie along the last axis of the indices.
gradient: true
overload: coordinates
signature: "(input_x: tensor, indices: tensor)"
op: gather_nd
dtypes: all - bfloat16
requires: {indices: int32 + int64}
errors: {index: RuntimeError}
changes:
- release: 2.3
  summary: The indices may be int16.
  source: core/ops/ops_func_impl/gather_nd.cc
  requires: {indices: signed - int8}
example: ops.gather_nd(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([[0, 2], [1, 0]], ms.int16))
