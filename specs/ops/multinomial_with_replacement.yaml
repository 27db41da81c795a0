api: ops.multinomial_with_replacement
about: Positions drawn from each row of weights, which `seed` and `offset` fix.
accuracy: random
signature: "(x: tensor, seed: int | tensor, offset: int | tensor, numsamples: int, replacement: bool = False)"
op: categorical
with: {seed2: offset, unseeded: 0, dtype: ms.int64}
requires: {seed: int64, seed2: int64}
dtypes: floats - bfloat16
example: ops.multinomial_with_replacement(Tensor([0, 2, 1], ms.float32), 1, 1, 2)
