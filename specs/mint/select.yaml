api: mint.select
about: The slice at one position along an axis, without that axis.
since: 2.4
gradient: true
overloads: {position: {signature: "(input: tensor, dim: int, index: int)", binder: operator, op: select_position}}
changes:
- {release: 2.7, summary: "An index out of range raises ValueError, not IndexError.", errors: {index: ValueError}}
examples:
- mint.select(Tensor([[1, 2]]), Tensor(1), 0)
- mint.select(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, -1)
- mint.select(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 0, 2)
