api: ops.linspace
about: A number of evenly spaced values between two ends, both included.
accuracy: 4 ulp + sum
gradient: true
signature: "(start: number | np.int | np.float | tensor, end: number | np.int | np.float | tensor, steps: int | tensor)"
binder: operator
op: linspace
requires: {start: float32 + float64, end: float32 + float64}
backward: zero
example: ops.linspace(0, 1, 3)
