api: ops.ResizeNearestNeighbor
about: Images resized by the nearest sample.
form: class
gradient: true
init: "(size: tuple[int] | list[int], align_corners: bool = False)"
signature: "(input_x: tensor, /)"
op: resize_images
dtypes: real - unsigned - int8 - bfloat16
no_kernel: unsigned + complex + int8 + bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.3
  summary: "It takes `half_pixel_centers`, which has no effect on the CPU."
  source: v2.3.0 mindspore/core/ops/ops_def/resize_nearest_neighbor_op.yaml
  init: "(size: tuple[int] | list[int], align_corners: bool = False, half_pixel_centers: bool = False)"
  ignore: [half_pixel_centers]
- {release: 2.8, summary: NumPy scalars are taken for its numbers., binder: operator}
examples:
- ops.ResizeNearestNeighbor((1, 6))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
- ops.ResizeNearestNeighbor((1, 3), False, True)(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
