api: ops.meshgrid
examples:
  - "ops.meshgrid(Tensor([1, 2]), Tensor([3, 4, 5]))"
  - "ops.meshgrid(Tensor([1, 2, 3, 4]))"
overloads:
  main:
    signature: "(*inputs: tensor, indexing: str = 'xy')"
    kernel: meshgrid
    with: {lines: several_vectors}
    promote: same
    view: false
changes:
  - release: "2.5.0"
    after: "2.2.0"
    summary: The grids are views of the inputs, of which there can be just one, and which can be scalars.
    update:
      main: {view: true, with: {lines: any}, errors: {mixed: ValueError}}
