api: ops.randint
about: A tensor of whole numbers drawn uniformly from `low` up to `high`.
accuracy: random
signature: "(low: int, high: int, size: tuple[int | np.int], seed: int = None, *, dtype: dtype = None)"
op: random_integers
with: {shape: size, fallback: ms.int64}
dtypes: signed
errors: {dtype: ValueError, empty: RuntimeError}
refuses: [negative-seed]
example: ops.randint(1, 4, (2, 3), dtype=ms.int32)
