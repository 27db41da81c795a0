api: ops.AvgPool3D
about: The mean of each window of volumes.
form: class
gradient: true
like: ops.avg_pool3d
init: >-
  (kernel_size: int | tuple[int] = 1, strides: int | tuple[int] = 1, pad_mode: str = 'valid', pad: ints = 0,
  ceil_mode: bool = False, count_include_pad: bool = True, divisor_override: int = 0, data_format: str = 'NCDHW')
signature: "(x: tensor, /)"
with: {stride: strides, padding: pad}
example: ops.AvgPool3D((1, 1, 2), 1, 'same')(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32))
