api: ops.inverse
accuracy: 16 ulp + sum
examples:
  - "ops.inverse(Tensor([[2.0, 0.0], [0.0, 4.0]]))"
overloads:
  square:
    signature: "(input: tensor)"
    kernel: inverse
    dtypes: float32 + float64 + complex
