api: ops.ResizeNearestNeighborV2
about: Images resized by the nearest sample.
form: class
gradient: true
init: "(align_corners: bool = False, half_pixel_centers: bool = False, data_format: str = 'NHWC')"
signature: "(image: tensor, size: tensor, /)"
op: resize_images
dtypes: real - uint32 - uint64 - bfloat16
requires: {size: int32 + int64}
changes:
- release: 2.1
  summary: "The channels come first, where by default they came last, and `data_format` is gone."
  source: ops/operations/image_ops.py
  init: "(align_corners: bool = False, half_pixel_centers: bool = False)"
- release: 2.1
  summary: It no longer takes int8, int16 and uint16.
  source: core/ops/resize_nearest_neighbor_v2.cc
  dtypes: uint8 + int32 + int64 + floats - bfloat16
- release: 2.3
  summary: "It takes no integers but uint8. The size may be a sequence, and the inputs may be passed by name."
  source: ccsrc/plugin/device/cpu/kernel/resize_nearest_neighbor_v2_cpu_kernel.cc
  binder: operator
  signature: "(image: tensor, size: tuple[int] | list[int] | tensor)"
  dtypes: uint8 + floats - bfloat16
example: ops.ResizeNearestNeighborV2()(Tensor([[[[1, 2]]]], ms.float32), Tensor([1, 3], ms.int32))
