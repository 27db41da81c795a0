api: ops.UniformReal
about: A float32 tensor of numbers drawn uniformly from 0 up to 1.
form: class
accuracy: random
init: "(seed: int = 0, seed2: int = 0)"
signature: "(shape: tuple[int | np.int] | tensor, /)"
op: random_reals
with: {family: uniform}
requires: {shape: int32 + int64}
refuses: [negative-seed]
example: ops.UniformReal()((2, 3))
