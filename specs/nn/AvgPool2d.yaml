api: nn.AvgPool2d
about: A layer that takes the mean of each window of images.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (kernel_size: int | tuple[int] = 1, stride: int | tuple[int] = 1, pad_mode: str = 'valid',
  padding: ints | np.int | tensor = 0, ceil_mode: bool = False, count_include_pad: bool = True,
  divisor_override: int = None, data_format: str = 'NCHW')
attributes: {pad_mode: mode}
rereads: []
signature: "(x: tensor)"
op: average_pool
with: {spatial: 2, batch: optional, tuples: or_single, same_padding: counted_unless_plain}
dtypes: floats - bfloat16
refuses:
- {when: {args: {divisor_override: {within: ..0}}}, fault: value, why: the divisor must be positive, early: true}
- when: {args: {padding: {is: np.int | tensor}, pad_mode: {equals: "'pad' | 'PAD'"}}}
  fault: binding
  why: padding that is used is Python ints
  early: true
- when: {args: {padding: {is: np.int | tensor}, ceil_mode: {equals: True}}}
  fault: binding
  why: padding that is used is Python ints
  early: true
- when: {args: {padding: {is: np.int | tensor}, count_include_pad: {equals: False}}}
  fault: binding
  why: padding that is used is Python ints
  early: true
- when: {args: {padding: {is: np.int | tensor}, divisor_override: {is: int}}}
  fault: binding
  why: padding that is used is Python ints
  early: true
example: nn.AvgPool2d((1, 2), 1, 'same')(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
