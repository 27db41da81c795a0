api: ops.fill
overloads:
  main:
    signature: "(type: dtype, shape: tuple[int | np.int] | tensor, value: number | tensor)"
    kernel: full
    with: {dtype: type, empty: vectors}
    no_kernel: bfloat16 + uint16 + uint32 + uint64
    errors: {no_kernel: TypeError}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: Axes of length 0 are accepted.
    update:
      main: {with: {empty: any}}

  - release: "2.5.0"
    after: "2.0.0"
    summary: The value may be a complex number or a NumPy scalar.
    update:
      main:
        signature: >-
          (type: dtype, shape: tuple[int | np.int] | tensor, value: number | complex | np.int | np.float | tensor)

  - release: "2.5.0"
    after: "2.0.0"
    summary: An empty list is accepted as the shape.
    update:
      main:
        signature: >-
          (type: dtype, shape: tuple[int | np.int] | list | tensor,
          value: number | complex | np.int | np.float | tensor)
        refuses:
          - {when: {args: {shape: {is: list, len: 1..}}}, fault: binding, why: the shape must be a tuple}

  - release: "2.7.0"
    summary: It can make uint16, uint32 and uint64 on the CPU.
    update:
      main: {no_kernel: bfloat16}
examples:
  - "ops.fill(ms.uint16, (2,), 3)"
  - "ops.fill(ms.int8, [], 3)"
