api: ops.ones
about: A tensor of a shape, full of ones.
gradient: true
signature: "(shape: ints | tensor, dtype: dtype = None)"
like: ops.zeros
binder: operator
with: {value: 1}
changes:
- {release: 2.6, summary: It can make bfloat16 on the CPU., no_kernel: none}
- release: 2.7.1
  summary: A length in the shape may be a tensor.
  signature: "(shape: ints | tuple[int | tensor] | list[int | tensor] | tensor, dtype: dtype = None)"
examples:
- ops.ones((Tensor(2), 1))
- ops.ones(2, ms.bfloat16)
- ops.ones(())
- ops.ones((0, 2))
