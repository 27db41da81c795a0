api: mint.nn.Dropout2d
since: 2.5
form: class
gradient: true
like: mint.nn.functional.dropout2d
init: "(p: float | np.float = 0.5)"
signature: "(x: tensor)"
no_kernel: none
changes:
- release: 2.7.1
  summary: In training it also has no kernel for an empty input or a `p` of 1.
  refuses:
  - {when: {args: {training: {equals: True}, p: {differs: 0}}}, fault: no_kernel, why: the CPU has no kernel for training}
  - {when: {args: {p: {within: ..-1e-9}}}, fault: undefined, why: only the missing kernel would check `p`}
- {release: 2.7.1, summary: The keyword `x` is now `input`., signature: "(input: tensor)"}
example: mint.nn.Dropout2d(0.25)(Tensor([[[[1, 2]], [[3, 4]]]], ms.float32))
