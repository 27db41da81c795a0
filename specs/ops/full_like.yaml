api: ops.full_like
overloads:
  main:
    signature: "(input: tensor, fill_value: number | complex | np.int | np.float | tensor, *, dtype: dtype = None)"
    kernel: fill_shape_of
examples:
  - "ops.full_like(Tensor([1.5, 2.5]), 3)"
