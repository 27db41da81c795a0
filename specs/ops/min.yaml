api: ops.min
accuracy: equal
gradient: true
like: ops.max
with: {pick: least}
example: ops.min(Tensor([[1, 5], [4, 2]], ms.float32), 1)
