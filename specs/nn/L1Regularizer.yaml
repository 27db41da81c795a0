api: nn.L1Regularizer
about: A multiple of the sum of the magnitudes of the elements.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(scale: int | float)"
signature: "(weights: tensor)"
op: l1_penalty
promote: none
dtypes: all - bool
example: nn.L1Regularizer(0.5)(Tensor([[1, 2], [4, 3]], ms.float32))
