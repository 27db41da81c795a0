api: ops.rand
about: A tensor of numbers drawn uniformly from 0 up to 1.
accuracy: random
signature: "(*size: ints = None, dtype: dtype = None, seed: int = None)"
op: random_reals
with: {family: uniform, shape: size}
dtypes: floats
errors: {dtype: ValueError}
refuses: [negative-seed]
example: ops.rand(2, 3, dtype=ms.float32)
