api: ops.MaxUnpool2D
about: Images of zeros, with each element at the position that pooling took it from.
form: class
gradient: true
like: ops.max_unpool2d
init: >-
  (ksize: int | tuple[int], strides: int | tuple[int] = 0, pads: int | tuple[int] = 0,
  output_shape: tuple[int | np.int] = (), data_format: str = 'NCHW')
signature: "(x: tensor, argmax: tensor, /)"
with: {kernel_size: ksize, stride: strides, padding: pads, output_size: output_shape, indices: argmax, batch: required}
errors: {no_kernel: TypeError}
example: ops.MaxUnpool2D((1, 2))(Tensor([[[[5, 7]]]], ms.float32), Tensor([[[[1, 2]]]]))
