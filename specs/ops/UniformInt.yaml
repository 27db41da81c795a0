api: ops.UniformInt
about: An int32 tensor of whole numbers drawn uniformly from `minval` up to `maxval`.
form: class
accuracy: random
init: "(seed: int = 0, seed2: int = 0)"
signature: "(shape: tuple[int | np.int] | tensor, minval: tensor, maxval: tensor, /)"
op: random_integers
with: {low: minval, high: maxval, fallback: ms.int32}
dtypes: int32
requires: {shape: int32 + int64, low: int32, high: int32}
errors: {empty: RuntimeError}
refuses: [negative-seed]
example: ops.UniformInt()((2, 3), Tensor(1, ms.int32), Tensor(4, ms.int32))
