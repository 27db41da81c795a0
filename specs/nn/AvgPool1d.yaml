api: nn.AvgPool1d
about: A layer that takes the mean of each window of sequences.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (kernel_size: int = 1, stride: int = 1, pad_mode: str = 'valid', padding: ints | np.int | tensor = 0,
  ceil_mode: bool = False, count_include_pad: bool = True)
attributes: {pad_mode: mode}
rereads: []
signature: "(x: tensor)"
op: average_pool
with: {spatial: 1, batch: optional, tuples: or_single, same_padding: counted_unless_plain}
dtypes: all - bool - bfloat16
refuses:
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
examples:
- nn.AvgPool1d(2, 1, 'same')(Tensor([[[1, 2, 4, 3]]], ms.float32))
- nn.AvgPool1d(4, 1, 'same')(Tensor([[[1, 2, 4, 3]]], ms.float32))
