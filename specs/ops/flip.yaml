api: ops.flip
gradient: true
examples:
  - "ops.flip(Tensor([[1, 2, 3], [4, 5, 6]]), (0, 1))"
overloads:
  main:
    signature: "(input: tensor, dims: tuple[int] | list[int])"
    kernel: flip
    dtypes: all - bool - uint32 - uint64
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
    refuses:
      - {when: {rank: 0}, fault: rank, why: it needs at least one axis}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: Input can be bool, uint32 or uint64.
    update:
      main: {dtypes: all, binder: operator}
