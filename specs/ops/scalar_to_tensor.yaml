api: ops.scalar_to_tensor
overloads:
  main:
    signature: "(input_x: number, dtype: dtype = ms.float32)"
    kernel: cast
changes:
  - release: "2.7.0"
    after: "2.0.0"
    when: graph
    summary: Graph mode cannot make bfloat16.
    update:
      main:
        refuses:
          - {when: {args: {dtype: {dtype: bfloat16}}}, fault: dtype, why: graph mode has no bfloat16 here}
examples:
  - "ops.scalar_to_tensor(2)"
