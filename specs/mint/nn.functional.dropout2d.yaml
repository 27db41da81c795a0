api: mint.nn.functional.dropout2d
about: In training, zeroes each channel of two axes with chance `p` and scales the rest by `1 / (1 - p)`.
since: 2.5
accuracy: random
gradient: true
signature: "(input: tensor, p: float | np.float = 0.5, training: bool = True)"
op: fused_dropout
with: {unit: plane}
refuses:
- when: {empty: false, args: {training: {equals: True}, p: {differs: 0 | 1}}}
  fault: no_kernel
  why: the CPU has no kernel for training
- when: {dtype: bfloat16, args: {training: {equals: True}, p: {equals: 1}}}
  fault: no_kernel
  raises: TypeError
  why: the CPU cannot make zeros of bfloat16
changes:
- {release: 2.7.1, summary: It no longer has a CPU kernel., no_kernel: all}
example: mint.nn.functional.dropout2d(Tensor([[[[1, 2]], [[3, 4]]]], ms.float32), training=False)
