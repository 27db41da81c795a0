api: ops.ResizeBilinearV2
about: Images resized by linear interpolation along both axes.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(align_corners: bool = False, half_pixel_centers: bool = False)"
signature: "(image: tensor, size: tuple[int] | list[int] | tensor, /)"
binder: operator
op: resize_images
with: {filter: linear}
dtypes: floats - bfloat16
no_kernel: bfloat16
requires: {size: signed - int8}
errors: {no_kernel: TypeError}
changes:
- release: 2.3
  summary: The inputs may be passed by name.
  source: v2.3.0 mindspore/core/ops/ops_def/resize_bilinear_v2_op.yaml
  signature: "(image: tensor, size: tuple[int] | list[int] | tensor)"
- release: 2.3
  summary: A tensor of sizes can no longer be int16.
  source: core/ops/ops_def/resize_bilinear_v2_op.yaml
  requires: {size: int32 + int64}
example: ops.ResizeBilinearV2()(Tensor([[[[1, 2, 4, 3]]]], ms.float32), (1, 6))
