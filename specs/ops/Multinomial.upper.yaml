api: ops.Multinomial
about: Positions drawn from each row of weights, with replacement.
form: class
accuracy: random
init: "(seed: int = 0, seed2: int = 0, dtype: dtype = ms.int32)"
signature: "(x: tensor, num_samples: int | np.int | tensor, /)"
op: categorical
requires: {dtype: int32 + int64}
dtypes: real - bfloat16
refuses: [negative-seed]
example: ops.Multinomial()(Tensor([0, 2, 1], ms.float32), 4)
