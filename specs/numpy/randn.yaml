api: numpy.randn
about: A tensor of numbers drawn from the standard normal distribution.
accuracy: random
overloads:
  lengths:
    signature: "(*shape: ints = (1,), dtype: dtype | str = ms.float32)"
    op: random_reals
    with: {family: normal}
    dtypes: floats - bfloat16
    errors: {dtype: ValueError}
  sequence:
    like: lengths
    signature: "(shape: tuple[int | np.int] | list[int | np.int], /, *, dtype: dtype | str = ms.float32)"
example: mnp.randn(2, 3, dtype=ms.float32)
