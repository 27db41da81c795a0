api: ops.ResizeArea
about: Images with their channels last, resized by the mean over the area of each new sample.
form: class
accuracy: 8 ulp + sum
init: "(align_corners: bool = False)"
signature: "(images: tensor, size: tensor, /)"
op: resize_images
with: {filter: area, data_format: "'NHWC'"}
requires: {size: int32}
dtypes: real - uint32 - uint64 - bfloat16
example: ops.ResizeArea()(Tensor([[[[1], [2], [4], [8]]]], ms.float32), Tensor([1, 3], ms.int32))
