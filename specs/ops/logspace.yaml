api: ops.logspace
about: The powers of a base at evenly spaced exponents between two ends, both included.
accuracy: 4 ulp + sum
gradient: true
signature: "(start: float | tensor, end: float | tensor, steps: int, base: int = 10, *, dtype: dtype = ms.float32)"
op: logspace
requires: {start: floats - bfloat16, end: floats - bfloat16}
dtypes: floats - bfloat16
backward: raises
example: ops.logspace(0.0, 2.0, 3, dtype=ms.float32)
