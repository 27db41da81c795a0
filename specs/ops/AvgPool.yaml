api: ops.AvgPool
about: The mean of each window of images, which leaves padding out.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (kernel_size: int | tuple[int] = 1, strides: int | tuple[int] = 1, pad_mode: str = 'valid', data_format: str = 'NCHW')
signature: "(x: tensor, /)"
op: average_pool
with: {stride: strides, count_include_pad: False}
dtypes: floats - bfloat16
refuses:
- {when: {args: {pad_mode: {equals: "'pad' | 'PAD'"}}}, fault: value, why: the mode is 'valid' or 'same', early: true}
changes:
- release: 2.3
  summary: The inputs may be passed by name.
  source: v2.3.0 mindspore/core/ops/ops_def/avg_pool_op.yaml
  signature: "(x: tensor)"
- release: 2.8
  summary: A length or a stride in a tuple may be a NumPy int.
  init: >-
    (kernel_size: int | tuple[int | np.int] = 1, strides: int | tuple[int | np.int] = 1, pad_mode: str = 'valid',
    data_format: str = 'NCHW')
example: ops.AvgPool(2, 1, 'same')(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
