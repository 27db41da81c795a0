api: ops.full
overloads:
  main:
    signature: "(size: tuple | list, fill_value: number | complex | np.int | np.float | tensor, *, dtype: dtype = None)"
    kernel: fill_shape
    with: {fallback: ms.int64}
    refuses:
      - {when: {args: {dtype: {dtype: unsigned - uint8}}}, fault: no_kernel, raises: TypeError, why: the CPU cannot fill it}
changes:
  - release: "2.7.0"
    summary: It can make uint16, uint32 and uint64 on the CPU.
    update:
      main: {refuses: []}
examples:
  - "ops.full((2,), 1, dtype=ms.uint16)"
  - "ops.full((2,), 1.5)"
