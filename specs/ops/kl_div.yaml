api: ops.kl_div
about: The Kullback-Leibler divergence of log-probabilities from target probabilities.
accuracy: 8 ulp + sum
gradient: true
signature: "(logits: tensor, labels: tensor, reduction: str = 'mean')"
op: kl_div
promote: same
dtypes: floats - bfloat16
constant: [target]
example: ops.kl_div(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
