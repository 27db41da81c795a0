api: ops.triu
about: Matrices with zeros below a diagonal.
gradient: true
like: ops.tril
with: {side: upper}
refuses: []
changes:
- release: 2.4
  summary: The diagonal can be a tensor.
  source: op_def/yaml/triu_op.yaml
  signature: "(input: tensor, diagonal: int | tensor = 0)"
- {release: 2.8, summary: A NumPy int may stand for an int., update: {main: {binder: operator}}}
examples:
- ops.triu(Tensor([[1, 2], [3, 4]]), Tensor(1))
- ops.triu(Tensor([[1, 2, 3], [4, 5, 6]]))
