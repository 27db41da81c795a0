format: 1
expect:
  - api: Tensor.max
    dtype: float32
    cause: values
    reproducer: "Tensor([[-1.0, nan, inf, -1.25, -5.0], [-4.5, 1.0, -inf, -0.25, -0.0], [0.0, -1.0, nan, inf, 1.0]], ms.float32).max()"
    reason: Not yet looked into
accepted:  # Written by --update-expect. A case that is not listed passed, and must go on passing.
  - {api: "Tensor.max", against: "2.0.0 (cpu, eager)", cases: 30, calls: 1505359869, failing: {values x1: "1"}}
  - {api: "Tensor.max", against: "2.7.0 (cpu, eager)", cases: 30, calls: 1505359869, failing: {values x1: "1"}}
