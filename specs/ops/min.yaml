api: ops.min
about: The least elements along an axis or overall, in some forms with their positions.
accuracy: equal
gradient: true
like: ops.max
with: {pick: least}
example: ops.min(Tensor([[1, 5], [4, 2]], ms.float32), 1)
