api: ops.linspace
accuracy: 4 ulp + sum
overloads:
  main:
    signature: "(start: int | float | tensor, end: int | float | tensor, steps: int)"
    kernel: linspace
    requires: {start: float32 + float64, end: float32 + float64}
examples:
  - "ops.linspace(0, 1, 3)"
