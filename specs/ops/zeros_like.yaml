api: ops.zeros_like
about: A tensor of the input's shape, full of zeros.
gradient: true
signature: "(input: tensor, *, dtype: dtype = None)"
like: ops.ones_like
with: {value: 0}
changes:
- {release: 2.9, summary: It takes bfloat16 on the CPU., no_kernel: none}
example: ops.zeros_like(Tensor([1.5, 2.5]))
