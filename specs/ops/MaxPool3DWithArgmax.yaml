api: ops.MaxPool3DWithArgmax
about: The greatest element in each window of volumes, and its position.
form: class
gradient: true
like: ops.max_pool3d
init: >-
  (ksize: int | tuple[int], strides: int | tuple[int], pads: int | tuple[int], dilation: int | tuple[int] = (1, 1, 1),
  ceil_mode: bool = False, data_format: str = 'NCDHW', argmax_type: dtype = ms.int64)
signature: "(x: tensor, /)"
with: {kernel_size: ksize, stride: strides, padding: pads, index_dtype: argmax_type, return_indices: True}
example: ops.MaxPool3DWithArgmax((1, 1, 2), 2, 0)(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32))
