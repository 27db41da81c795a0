api: ops.Meshgrid
form: class
gradient: true
like: ops.meshgrid
init: "(indexing: str = 'xy')"
signature: "(inputs: tuple[tensor], /)"
changes:
- release: 2.5
  summary: The vectors may come in a list.
  source: op_def/yaml/meshgrid_op.yaml
  signature: "(inputs: tuple[tensor] | list[tensor], /)"
example: ops.Meshgrid('ij')((Tensor([4, 5], ms.float32), Tensor([1, 2, 3], ms.float32)))
