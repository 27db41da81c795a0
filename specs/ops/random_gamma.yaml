api: ops.random_gamma
about: Draws of a shape from the gamma distribution of scale 1, for each shape parameter in `alpha`.
accuracy: random
signature: "(shape: tensor, alpha: tensor, seed: int = None)"
op: random_gamma
requires: {shape: int32 + int64}
dtypes: floats - bfloat16
refuses: [negative-seed]
with: {zero_length: refused}
example: ops.random_gamma(Tensor([3]), Tensor([1, 2], ms.float32))
