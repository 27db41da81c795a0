api: nn.MaxPool1d
about: A layer that takes the greatest element in each window of sequences.
form: class
accuracy: equal
gradient: true
init: >-
  (kernel_size: int = 1, stride: int = 1, pad_mode: str = 'valid', padding: ints | np.int | tensor = 0,
  dilation: int | np.int | tuple[int] | tensor = 1, return_indices: bool = False, ceil_mode: bool = False)
attributes: {pad_mode: mode}
rereads: [return_indices]
signature: "(x: tensor)"
op: max_pool
with: {tiny_inputs: refused, spatial: 1, batch: optional, tuples: or_single}
dtypes: real - bfloat16
refuses:
- {when: {dtype: ints, args: {pad_mode: {differs: "'pad' | 'PAD'"}}}, fault: dtype, why: only mode 'pad' takes integers}
- when: {args: {pad_mode: {differs: "'pad' | 'PAD'"}, dilation: {is: tuple}}}
  fault: value
  why: a dilation needs mode 'pad'
  early: true
- when: {args: {padding: {is: np.int | tensor}, pad_mode: {equals: "'pad' | 'PAD'"}}}
  fault: binding
  why: padding that is used is Python ints
  early: true
- when: {args: {dilation: {is: np.int | tensor}, pad_mode: {equals: "'pad' | 'PAD'"}}}
  fault: binding
  why: a dilation that is used is Python ints
  early: true
changes:
- release: 2.2
  summary: It pools with padding where no axis is longer than the dilation.
  source: ccsrc/plugin/device/cpu/kernel/max_pool3d_with_argmax_cpu_kernel.cc
  with: {tiny_inputs: taken}
examples:
- nn.MaxPool1d(2, 2)(Tensor([[[1, 2, 4, 3]]], ms.float32))
- nn.MaxPool1d(2, 2, 'pad', (1,), return_indices=True)(Tensor([[[1, 2, 4, 3]]], ms.float32))
- nn.MaxPool1d(1, 1, 'pad')(Tensor([[[1]]], ms.float32))
