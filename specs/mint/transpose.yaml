api: mint.transpose
about: The tensor with two of its axes exchanged.
since: 2.4
gradient: true
signature: "(input: tensor, dim0: int, dim1: int)"
binder: operator
op: swap_axes
changes:
- {release: 2.5, when: graph, before: 2.8, summary: Compiled code has no CPU kernel., no_kernel: all}
example: mint.transpose(Tensor([[1, 2, 3], [4, 5, 6]]), 0, 1)
