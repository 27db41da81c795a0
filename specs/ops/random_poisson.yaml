api: ops.random_poisson
about: Draws of a shape from the Poisson distribution, for each rate.
accuracy: random
signature: "(shape: tensor, rate: tensor, seed: int = None, dtype: dtype = ms.float32)"
op: random_poisson
requires: {shape: int32 + int64, dtype: int32 + int64 + floats - bfloat16}
dtypes: floats + int32 + int64 - bfloat16
refuses: [negative-seed]
example: ops.random_poisson(Tensor([3]), Tensor([1, 2], ms.int32))
