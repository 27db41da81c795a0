api: ops.affine_grid
about: The points to which affine maps take the samples of an image, as a grid for `grid_sample`.
accuracy: 8 ulp + sum
gradient: true
signature: "(theta: tensor, size: tuple[int | np.int] | tensor, align_corners: bool = False)"
op: affine_grid
dtypes: float16 + float32
example: ops.affine_grid(Tensor([[[1, 0, 0.5], [0, 2, 0]]], ms.float32), (1, 1, 1, 2))
