api: ops.scalar_to_tensor
about: A Python number as a tensor of rank 0.
signature: "(input_x: number, dtype: dtype = ms.float32)"
op: cast
changes:
- release: 2.2
  when: graph
  summary: Graph mode cannot make bfloat16.
  source: core/ops/scalar_to_tensor.cc
  refuses:
  - {when: {args: {dtype: {dtype: bfloat16}}}, fault: dtype, why: graph mode has no bfloat16 here}
example: ops.scalar_to_tensor(2)
