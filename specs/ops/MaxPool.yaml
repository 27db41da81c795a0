api: ops.MaxPool
about: The greatest element in each window of images.
form: class
accuracy: equal
gradient: true
init: >-
  (kernel_size: int | tuple[int] = 1, strides: int | tuple[int] = 1, pad_mode: str = 'valid', data_format: str = 'NCHW')
signature: "(x: tensor, /)"
op: max_pool
with: {stride: strides}
dtypes: floats - bfloat16
refuses:
- {when: {args: {pad_mode: {equals: "'pad' | 'PAD'"}}}, fault: value, why: the mode is 'valid' or 'same', early: true}
example: ops.MaxPool(2, 2, 'same')(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
