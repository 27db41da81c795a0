api: ops.full_like
overloads:
  main:
    signature: "(input: tensor, fill_value: number | complex | np.int | np.float | tensor, *, dtype: dtype = None)"
    kernel: fill_shape_of
    refuses:
      - {when: {args: {dtype: {dtype: unsigned - uint8}}}, fault: no_kernel, raises: TypeError, why: the CPU cannot fill it}
      - when: {args: {x: {dtype: unsigned - uint8}, dtype: {is: None}}}
        fault: no_kernel
        raises: TypeError
        why: the CPU cannot fill it
changes:
  - release: "2.7.0"
    summary: It can make uint16, uint32 and uint64 on the CPU.
    update:
      main: {refuses: []}
examples:
  - "ops.full_like(Tensor([1], ms.uint16), 3)"
  - "ops.full_like(Tensor([1.5, 2.5]), 3)"
