api: ops.meshgrid
about: The coordinate grids that some vectors span.
signature: "(*inputs: tensor, indexing: str = 'xy')"
op: meshgrid
with: {lines: several_vectors}
promote: same
view: false
changes:
- release: 2.5
  summary: The grids are views of the inputs, of which there can be just one, and which can be scalars.
  source: op_def/yaml/meshgrid_op.yaml
  view: true
  with: {lines: any}
  errors: {mixed: ValueError}
examples:
- ops.meshgrid(Tensor([1, 2]), Tensor([3, 4, 5]))
- ops.meshgrid(Tensor([1, 2, 3, 4]))
