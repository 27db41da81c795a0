api: mint.nn.Dropout
about: In training, zeroes each element with chance `p` and scales the rest by `1 / (1 - p)`.
since: 2.3
form: class
accuracy: random
gradient: true
init: "(p: float | int | np.float = 0.5)"
signature: "(x: tensor)"
op: fused_dropout
refuses:
- {when: {args: {training: {equals: True}, p: {differs: 0}}}, fault: no_kernel, why: the CPU has no kernel for training}
changes:
- {release: 2.5, summary: It takes `inplace`., init: "(p: float | int | np.float = 0.5, inplace: bool = False)"}
- {release: 2.7, summary: "The parameter is `input`, and no longer `x`.", signature: "(input: tensor)"}
- release: "2.10"
  summary: A `p` of 1 needs no kernel.
  refuses:
  - {when: {args: {training: {equals: True}, p: {differs: 0 | 1}}}, fault: no_kernel, why: the CPU has no kernel for training}
example: mint.nn.Dropout(0.25)(Tensor([1, 2], ms.float32))
