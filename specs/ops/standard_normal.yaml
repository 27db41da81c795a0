api: ops.standard_normal
about: A float32 tensor of numbers drawn from the standard normal distribution.
signature: "(shape: tuple[int | np.int] | tensor, seed: int = None)"
op: random_reals
with: {family: normal}
requires: {shape: int32 + int64}
refuses: [negative-seed]
accuracy: random
example: ops.standard_normal((2, 3))
