api: ops.MaxPoolWithArgmaxV2
about: The greatest element in each window of images, and its position.
form: class
gradient: true
like: ops.max_pool2d
init: >-
  (kernel_size: int | tuple[int], strides: int | tuple[int] = None, pads: int | tuple[int] = 0,
  dilation: int | tuple[int] = (1, 1), ceil_mode: bool = False, argmax_type: dtype = ms.int64)
signature: "(x: tensor, /)"
with: {stride: strides, padding: pads, index_dtype: argmax_type, return_indices: True}
example: ops.MaxPoolWithArgmaxV2((1, 2))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
