api: ops.logical_or
about: Whether either operand is true, element by element.
like: ops.logical_and
with: {connective: or}
examples:
- ops.logical_or(Tensor([True, False]), True)
- ops.logical_or(Tensor([1.5, -4.0]), Tensor([2, 2], ms.int32))
