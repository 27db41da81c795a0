api: numpy.rand
about: A tensor of numbers drawn uniformly from 0 up to 1.
accuracy: random
overloads:
  lengths:
    signature: "(*shape: ints = (1,), dtype: dtype | str = ms.float32)"
    op: random_reals
    with: {family: uniform}
    dtypes: floats - bfloat16
    errors: {dtype: ValueError}
  sequence:
    like: lengths
    signature: "(shape: tuple[int | np.int] | list[int | np.int], /, *, dtype: dtype | str = ms.float32)"
example: mnp.rand(2, 3, dtype=ms.float32)
