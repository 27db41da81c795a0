api: Tensor.scatter_add
about: The tensor with values added at the given positions.
gradient: true
overloads: {coordinates: {mirrors: ops.tensor_scatter_add}}
changes:
- release: 2.5
  summary: An axis, an index and a source add single elements, which has no CPU kernel.
  source: api_def/scatter_add.yaml
  rows: [2.5/tensor-scatter_add]
  binder: parser
  add: {elements: {like: mint.scatter_add, signature: "(dim: int, index: tensor, src: tensor)"}}
  deprecate: [coordinates]
examples:
- Tensor([1, 2, 3], ms.float32).scatter_add(Tensor([[0], [0]]), Tensor([8.0, 9.0]))
- Tensor([1, 2, 3], ms.float32).scatter_add(0, Tensor([0, 0]), Tensor([8.0, 9.0]))
