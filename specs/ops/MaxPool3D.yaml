api: ops.MaxPool3D
about: The greatest element in each window of volumes.
form: class
accuracy: equal
gradient: true
init: >-
  (kernel_size: int | tuple[int] = 1, strides: int | tuple[int] = 1, pad_mode: str = 'VALID',
  pad_list: int | tuple[int] = 0, ceil_mode: bool = None, data_format: str = 'NCDHW')
signature: "(x: tensor, /)"
op: max_pool
with: {spatial: 3, stride: strides, padding: pad_list, paddings: either}
dtypes: floats - bfloat16
refuses:
- when: {args: {pad_mode: {differs: "'pad' | 'PAD'"}, ceil_mode: {is: bool}}}
  fault: value
  why: "`ceil_mode` needs mode 'pad'"
  early: true
example: ops.MaxPool3D((1, 1, 2), 2)(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32))
