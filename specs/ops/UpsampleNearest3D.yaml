api: ops.UpsampleNearest3D
about: Volumes resized by the nearest sample.
form: class
gradient: true
init: "(output_size: tuple[int] | list[int] = None, scales: tuple[float] | list[float] = None)"
signature: "(x: tensor, /)"
op: resize_images
with: {spatial: 3, size: output_size}
dtypes: floats - bfloat16
no_kernel: floats - bfloat16
changes:
- release: 2.1
  summary: "The size or the scales come with the input, not with the constructor, and the CPU has a kernel."
  source: ops/operations/nn_ops.py
  init: "()"
  signature: "(x: tensor, output_size: tuple[int] | list[int] = None, scales: tuple[float] | list[float] = None)"
  binder: operator
  dtypes: uint8 + floats - bfloat16
  no_kernel: none
- release: 2.8
  summary: A scale may be a NumPy float.
  signature: >-
    (x: tensor, output_size: tuple[int] | list[int] = None, scales: tuple[float | np.float] | list[float | np.float] =
    None)
example: ops.UpsampleNearest3D()(Tensor([[[[[1, 2]]]]], ms.float32), (1, 1, 3), None)
