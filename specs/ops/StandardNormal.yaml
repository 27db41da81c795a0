api: ops.StandardNormal
about: A float32 tensor of numbers drawn from the standard normal distribution.
form: class
accuracy: random
init: "(seed: int = 0, seed2: int = 0)"
signature: "(shape: tuple[int | np.int] | tensor, /)"
op: random_reals
with: {family: normal}
requires: {shape: int32 + int64}
refuses: [negative-seed]
example: ops.StandardNormal()((2, 3))
