api: ops.ResizeBicubic
about: Images resized by cubic interpolation along both axes.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(align_corners: bool = False, half_pixel_centers: bool = False)"
signature: "(image: tensor, size: tensor, /)"
op: resize_images
with: {filter: cubic}
dtypes: floats - bfloat16
no_kernel: bfloat16
requires: {size: int32}
errors: {no_kernel: TypeError}
changes:
- release: 2.3
  summary: "The size may be a sequence or int64, and the inputs may be passed by name."
  source: core/ops/ops_def/resize_bicubic_op.yaml
  binder: operator
  signature: "(image: tensor, size: tuple[int] | list[int] | tensor)"
  requires: {size: int32 + int64}
example: ops.ResizeBicubic()(Tensor([[[[1, 2, 4, 3]]]], ms.float32), Tensor([1, 6], ms.int32))
