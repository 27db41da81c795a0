api: ops.TensorScatterElements
form: class
gradient: true
like: ops.tensor_scatter_elements
init: "(axis: int = 0, reduction: str = 'none')"
signature: "(data: tensor, indices: tensor, updates: tensor, /)"
changes:
- release: 2.4
  summary: The axis may be a tensor.
  source: op_def/yaml/tensor_scatter_elements_op.yaml
  init: "(axis: int | tensor = 0, reduction: str = 'none')"
example: >-
  ops.TensorScatterElements()(Tensor([1, 2, 3], ms.float32), Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32))
