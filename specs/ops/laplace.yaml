api: ops.laplace
about: Standard Laplace draws of a shape, times `lambda_param` and plus `mean`, which broadcast with them.
accuracy: random
signature: "(shape: tuple[int], mean: tensor, lambda_param: tensor, seed: int = None)"
op: scaled_random_reals
with: {zero_length: refused, family: laplace, shift: mean, spread: lambda_param}
dtypes: float32
requires: {shift: float32, spread: float32}
refuses: [negative-seed]
example: ops.laplace((2, 2), Tensor([1, 2], ms.float32), Tensor(0.5))
