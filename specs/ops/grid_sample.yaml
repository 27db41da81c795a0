api: ops.grid_sample
about: Images or volumes read at the points of a grid, whose coordinates run from -1 to 1.
accuracy: 8 ulp + sum
gradient: true
signature: >-
  (input: tensor, grid: tensor, mode: str = 'bilinear', padding_mode: str = 'zeros', align_corners: bool = False)
op: grid_sample
promote: same
dtypes: floats - bfloat16
changes:
- release: 2.7
  summary: "`align_corners` may be `None`."
  signature: >-
    (input: tensor, grid: tensor, mode: str = 'bilinear', padding_mode: str = 'zeros', align_corners: bool = None)
examples:
- ops.grid_sample(Tensor([[[[1, 2, 4, 3]]]], ms.float32), Tensor([[[[0, 0], [-0.875, 0]]]], ms.float32))
- >-
  ops.grid_sample(Tensor([[[[1, 2, 4, 3]]]], ms.float32), Tensor([[[[0, 0], [-0.875, 0]]]], ms.float32),
  align_corners=None)
