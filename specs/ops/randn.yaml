api: ops.randn
about: A tensor of numbers drawn from the standard normal distribution.
accuracy: random
signature: "(*size: ints = None, dtype: dtype = None, seed: int = None)"
op: random_reals
with: {family: normal, shape: size}
dtypes: floats
errors: {dtype: ValueError}
refuses: [negative-seed]
example: ops.randn(2, 3, dtype=ms.float32)
