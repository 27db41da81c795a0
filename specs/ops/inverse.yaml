api: ops.inverse
accuracy: 16 ulp + sum
overloads:
  square:
    signature: "(input: tensor)"
    kernel: inverse
    dtypes: float32 + float64 + complex
