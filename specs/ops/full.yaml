api: ops.full
overloads:
  main:
    signature: "(size: tuple | list, fill_value: number | complex | np.int | np.float | tensor, *, dtype: dtype = None)"
    kernel: fill_shape
    with: {fallback: ms.int64}
examples:
  - "ops.full((2,), 1.5)"
