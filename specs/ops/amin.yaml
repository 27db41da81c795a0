api: ops.amin
about: The least elements along some axes.
accuracy: equal
gradient: true
like: ops.amax
with: {pick: least}
example: ops.amin(Tensor([[1, 5], [4, 2]], ms.float32), 0)
