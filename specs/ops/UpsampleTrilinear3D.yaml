api: ops.UpsampleTrilinear3D
about: Volumes resized by linear interpolation along all three axes.
form: class
accuracy: 8 ulp + sum
gradient: true
init: >-
  (output_size: tuple[int] | list[int] = None, scales: tuple[float] | list[float] = None, align_corners: bool = False)
signature: "(x: tensor, /)"
op: resize_images
with: {spatial: 3, size: output_size, filter: linear}
dtypes: floats - bfloat16
no_kernel: floats - bfloat16
changes:
- release: 2.1
  summary: "The size or the scales come with the input, not with the constructor, and the CPU has a kernel."
  source: ops/operations/nn_ops.py
  init: "(align_corners: bool = False)"
  signature: "(x: tensor, output_size: tuple[int] | list[int] = None, scales: tuple[float] | list[float] = None)"
  binder: operator
  dtypes: floats - bfloat16
  no_kernel: none
- release: 2.8
  summary: A scale may be a NumPy float.
  signature: >-
    (x: tensor, output_size: tuple[int] | list[int] = None, scales: tuple[float | np.float] | list[float | np.float] =
    None)
example: ops.UpsampleTrilinear3D()(Tensor([[[[[1, 2]]]]], ms.float32), (1, 1, 3), None)
