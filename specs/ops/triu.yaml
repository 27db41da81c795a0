api: ops.triu
about: Matrices with zeros below a diagonal.
gradient: true
like: ops.tril
with: {side: upper}
refuses: []
changes:
- release: 2.5
  after: 2.2
  summary: The diagonal can be a tensor.
  signature: "(input: tensor, diagonal: int | tensor = 0)"
- {release: 2.8, summary: A NumPy int may stand for an int., update: {main: {binder: operator}}}
examples:
- ops.triu(Tensor([[1, 2], [3, 4]]), Tensor(1))
- ops.triu(Tensor([[1, 2, 3], [4, 5, 6]]))
