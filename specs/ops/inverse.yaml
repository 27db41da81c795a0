api: ops.inverse
about: The inverse of each square matrix.
accuracy: 16 ulp + sum
gradient: true
overloads: {square: {signature: "(input: tensor)", op: inverse, dtypes: float32 + float64 + complex}}
example: ops.inverse(Tensor([[2.0, 0.0], [0.0, 4.0]]))
