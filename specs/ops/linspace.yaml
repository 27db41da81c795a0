api: ops.linspace
accuracy: 4 ulp + sum
overloads:
  main:
    signature: >-
      (start: number | np.int | np.float | tensor, end: number | np.int | np.float | tensor,
      steps: int | tensor)
    binder: operator
    kernel: linspace
    requires: {start: float32 + float64, end: float32 + float64}
examples:
  - "ops.linspace(0, 1, 3)"
