api: ops.logdet
about: The logarithm of each determinant, which is NaN for a negative one.
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor)"
op: log_determinant
promote: none
example: ops.logdet(Tensor([[4, 1], [2, 3]], ms.float32))
