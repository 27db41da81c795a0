api: mint.nn.functional.dropout
about: In training, zeroes each element with chance `p` and scales the rest by `1 / (1 - p)`.
since: 2.3
accuracy: random
gradient: true
signature: "(input: tensor, p: float | int | np.float = 0.5, training: bool = True)"
op: fused_dropout
refuses:
- {when: {args: {training: {equals: True}}}, fault: no_kernel, why: the CPU has no kernel for training}
changes:
- release: 2.5
  summary: It takes `inplace`.
  signature: "(input: tensor, p: float | int | np.float = 0.5, training: bool = True, inplace: bool = False)"
- {release: 2.7, summary: It no longer has a CPU kernel., no_kernel: all}
- release: 2.8
  summary: "`p` may be a NumPy int."
  signature: "(input: tensor, p: float | int | np.int | np.float = 0.5, training: bool = True, inplace: bool = False)"
- {release: "2.10", summary: It has a CPU kernel., no_kernel: none}
- release: "2.10"
  summary: A `p` of 0 or 1 needs no kernel.
  refuses:
  - {when: {args: {training: {equals: True}, p: {differs: 0 | 1}}}, fault: no_kernel, why: the CPU has no kernel for training}
example: mint.nn.functional.dropout(Tensor([1, 2], ms.float32), training=False)
