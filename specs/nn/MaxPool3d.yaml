api: nn.MaxPool3d
about: A layer that takes the greatest element in each window of volumes.
form: class
accuracy: equal
gradient: true
init: >-
  (kernel_size: int | tuple[int] = 1, stride: int | tuple[int] = 1, pad_mode: str = 'valid', padding: ints = 0,
  dilation: int | np.int | tuple[int] | tensor = 1, return_indices: bool = False, ceil_mode: bool = False)
attributes: {pad_mode: mode}
rereads: [return_indices]
signature: "(x: tensor)"
op: max_pool
with: {spatial: 3, batch: optional, tuples: or_single}
dtypes: real - bfloat16
refuses:
- when: {dtype: ints, args: {dilation: {equals: 1}, return_indices: {equals: False}}}
  fault: dtype
  why: integers need a dilation or indices
- when: {args: {pad_mode: {differs: "'pad' | 'PAD'"}, dilation: {is: tuple}}}
  fault: value
  why: a dilation needs mode 'pad'
  early: true
- {when: {args: {dilation: {is: np.int | tensor}}}, fault: undefined, why: such a dilation is taken only where it is 1}
examples:
- nn.MaxPool3d((1, 1, 2), 2)(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32))
- nn.MaxPool3d((1, 1, 2), 2, 'pad', (0, 0, 1), return_indices=True)(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32))
