api: ops.rand
about: A tensor of numbers drawn uniformly from 0 up to 1.
accuracy: random
overloads:
  lengths:
    signature: "(*size: ints = (1,), dtype: dtype = None, seed: int | np.int | tensor = None)"
    op: random_reals
    with: {family: uniform, shape: size}
    dtypes: floats
    errors: {dtype: ValueError}
    refuses: [seed-that-is-only-compared, negative-seed]
  sequence:
    like: lengths
    signature: "(size: tuple[int | np.int] | list[int | np.int], /, *, dtype: dtype = None, seed: int | np.int | tensor = None)"
example: ops.rand(2, 3, dtype=ms.float32)
