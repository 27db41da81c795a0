api: ops.dropout1d
about: In training, zeroes each channel of one axis with chance `p` and scales the rest by `1 / (1 - p)`.
accuracy: random
gradient: true
signature: "(input: tensor, p: float = 0.5, training: bool = True)"
op: dropout
with: {unit: line}
example: ops.dropout1d(Tensor([[1, 2], [3, 4]], ms.float32), 0.0)
