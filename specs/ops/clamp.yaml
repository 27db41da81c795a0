api: ops.clamp
about: Each element held between a lower and an upper bound.
accuracy: equal
gradient: true
overload: either
signature: "(input: tensor | tuple[tensor] | list[tensor], min: tensor | number = None, max: tensor | number = None)"
op: clip_by_value
changes:
- release: 2.3
  summary: It takes one tensor, not several, and the bounds must both be numbers or both be tensors.
  source: function/clip_func.py
  binder: operator
  remove: [either]
  add:
    tensors: {mirrors: Tensor.clamp/tensors}
    numbers:
      mirrors: Tensor.clamp/numbers
      # Python picks the operator, so no tensor stands in for a number.
      callback: >-
        (input: tensor, min: number | np.bool | np.int | np.float = None, max: number | np.bool | np.int | np.float =
        None)
examples:
- ops.clamp([Tensor([-1.5, 0.5, 2.0], ms.float32)], 0)
- ops.clamp(Tensor([1, 2, 4], ms.int32), max=2.5)
