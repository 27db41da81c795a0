api: ops.AffineGrid
form: class
gradient: true
like: ops.affine_grid
init: "(align_corners: bool = False)"
signature: "(theta: tensor, size: tuple[int | np.int] | tensor, /)"
example: ops.AffineGrid()(Tensor([[[1, 0, 0.5], [0, 2, 0]]], ms.float32), (1, 1, 1, 2))
