api: ops.ResizeLinear1D
about: Sequences resized by linear interpolation.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(coordinate_transformation_mode: str = 'align_corners')"
signature: "(x: tensor, size: tuple[int] | list[int] | tensor, /)"
binder: operator
op: resize_images
with: {spatial: 1, filter: linear, align_corners: coordinate_transformation_mode}
dtypes: floats - bfloat16
no_kernel: bfloat16
requires: {size: int32 + int64}
errors: {no_kernel: TypeError}
changes:
- release: 2.3
  summary: The inputs may be passed by name.
  source: v2.3.0 mindspore/core/ops/ops_def/resize_linear_1d_op.yaml
  signature: "(x: tensor, size: tuple[int] | list[int] | tensor)"
example: ops.ResizeLinear1D()(Tensor([[[1, 2, 4, 3]]], ms.float32), (6,))
