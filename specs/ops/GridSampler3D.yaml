api: ops.GridSampler3D
about: Volumes read at the points of a grid, whose coordinates run from -1 to 1.
form: class
gradient: true
like: ops.grid_sample
init: "(interpolation_mode: str = 'bilinear', padding_mode: str = 'zeros', align_corners: bool = False)"
signature: "(input_x: tensor, grid: tensor, /)"
with: {spatial: 3, mode: interpolation_mode}
example: >-
  ops.GridSampler3D()(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32), Tensor([[[[[0, 0, 0], [-0.875, 0, 0]]]]], ms.float32))
