api: numpy.add
about: The sum of two operands, element by element.
gradient: true
like: numpy.subtract
op: numpy_add
changes:
- release: 2.2
  when: ascend
  summary: It adds directly. The CPU subtracts the negated operand, so it refuses a bool and wraps an unsigned one.
  source: numpy/math_ops.py
  with: {route: direct}
examples:
- mnp.add(Tensor([1.0, 2.0], ms.float16), 0.5)
- mnp.add(Tensor([1.0]), True)
