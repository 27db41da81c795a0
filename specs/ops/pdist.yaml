api: ops.pdist
about: The p-norm distance of each row of a matrix from each later one.
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor, p: float = 2.0)"
op: pdist
dtypes: floats - bfloat16
example: ops.pdist(Tensor([[1, 2], [4, 3]], ms.float32))
