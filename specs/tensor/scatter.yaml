api: Tensor.scatter
about: The tensor with values written at the positions that an index names along an axis.
gradient: true
overloads: {by-axis: {mirrors: ops.scatter}}
changes:
- release: 2.5
  summary: The axis may also be passed as dim, and reduce='add' adds to the elements.
  source: api_def/scatter.yaml
  rows: [2.5/tensor-scatter]
  binder: parser
  add:
    by-dim: {like: by-axis, signature: "(dim: int | tensor, index: tensor, src: tensor | number, reduce: str = 'none')"}
  update: {by-axis: {signature: "(axis: int, index: tensor, src: tensor | number)", binder: parser}}
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: The source may be a Python int.
  update:
    by-axis:
      refuses:
      - {when: {empty: true}, fault: empty, raises: RuntimeError, why: a tensor is empty}
      - scatter-multiply
examples:
- Tensor([1, 2, 3], ms.float32).scatter(0, Tensor([2]), 9.0)
- Tensor([1, 2, 3], ms.float32).scatter(dim=0, index=Tensor([2]), src=Tensor([9.0]))
