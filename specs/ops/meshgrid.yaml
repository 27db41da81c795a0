api: ops.meshgrid
about: The coordinate grids that some vectors span.
gradient: true
signature: "(*inputs: tensor, indexing: str = 'xy')"
op: meshgrid
with: {lines: several_vectors}
promote: same
view: false
backward: raises
changes:
- release: 2.5
  summary: The grids are views of the inputs, of which there can be just one, and which can be scalars.
  source: op_def/yaml/meshgrid_op.yaml
  view: true
  with: {lines: any}
  errors: {mixed: ValueError}
- release: 2.5
  summary: It can be differentiated.
  source: v2.5.0 mindspore/ops/grad/grad_array_ops.cc
  backward: derivative
examples:
- ops.meshgrid(Tensor([1, 2]), Tensor([3, 4, 5]))
- ops.meshgrid(Tensor([1, 2, 3, 4]))
