api: ops.zeros
about: A tensor of a shape, full of zeros.
gradient: true
signature: "(size: ints | tensor, dtype: dtype = None)"
binder: operator
op: full
with: {value: 0, fallback: ms.float32, empty: none}
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.1
  summary: Axes of length 0 are accepted.
  source: core/ops/fill_v2.cc
  with: {empty: any}
- release: 2.3
  summary: The empty shape `()` raises on the CPU, unless a dtype is given.
  source: core/ops/ops_def/zeros_op.yaml
  refuses:
  - when: {args: {shape: {is: tuple | list, len: 0}, dtype: {is: None}}}
    fault: no_kernel
    why: the CPU has no kernel for rank 0 without a dtype
- release: 2.7.1
  summary: A length in the shape may be a tensor.
  signature: "(size: ints | tuple[int | tensor] | list[int | tensor] | tensor, dtype: dtype = None)"
- {release: 2.8, summary: It can make bfloat16 on the CPU., no_kernel: none}
examples:
- ops.zeros((Tensor(2), 1))
- ops.zeros(())
- ops.zeros((), ms.float32)
- ops.zeros((0, 2))
