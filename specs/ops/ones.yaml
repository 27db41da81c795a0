api: ops.ones
overloads:
  main:
    signature: "(shape: ints | tuple[int | np.int] | tensor, dtype: dtype = None)"
    like: ops.zeros
    with: {value: 1}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: NumPy ints in the shape are refused.
    update:
      main: {signature: "(shape: ints | tensor, dtype: dtype = None)"}

  - release: "2.8.0"
    summary: NumPy ints in the shape are accepted again.
    update:
      main: {signature: "(shape: ints | tuple[int | np.int] | tensor, dtype: dtype = None)"}
