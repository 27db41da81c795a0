api: Tensor.clamp
about: Each element held between a lower and an upper bound.
accuracy: equal
gradient: true
overloads: {either: {signature: "(min: tensor | number = None, max: tensor | number = None)", op: clip_by_value}}
changes:
- release: 2.3
  summary: The bounds must both be numbers or both be tensors. An int bound is no longer rounded to float32.
  source: function/clip_func.py
  rows: [2.5/tensor-clamp]
  binder: operator
  remove: [either]
  add:
    tensors: {signature: "(min: tensor = None, max: tensor = None)", op: clamp_tensors, promote: first}
    numbers: {signature: "(min: number = None, max: number = None)", op: clamp_numbers}
- release: 2.3
  when: graph
  summary: Graph mode refuses a bool for a bound, and bounds that would enlarge the tensor.
  source: core/ops/ops_func_impl/clamp_tensor.cc
  before: 2.9
  update:
    tensors: {with: {result_shape: kept}}
    numbers: {refuses: [bool-bounds]}
- release: 2.8
  summary: One bound may be a number and the other a tensor of rank 0.
  add:
    mixed:
      like: numbers
      signature: "(min: number | tensor = None, max: number | tensor = None)"
      requires: {min: &scalar_dtypes bool + signed + uint8 + floats - bfloat16, max: *scalar_dtypes}
      refuses: [bounds-with-axes]
- release: 2.9
  summary: >-
    The bounds take part in promotion, so an integer tensor with a float bound gives floats. Bools are refused, and so
    are bounds that would enlarge the tensor.
  update:
    tensors: {promote: release, with: {result_shape: kept}, refuses: [bools-to-clamp, bool-tensor-bounds]}
    numbers: {with: {fractions: kept}, refuses: [bools-to-clamp, bool-bounds]}
    mixed: {refuses: [bounds-with-axes, bools-to-clamp, bool-tensor-bounds, bool-bounds]}
examples:
- Tensor([1, 2, 4], ms.int32).clamp(1.5)
- Tensor([-1.5, 0.5, 2.0], ms.float32).clamp(Tensor(0.0), 1)
- Tensor([-1.5, 0.5, 2.0], ms.float32).clamp(Tensor([[0.0], [1.0]]))
