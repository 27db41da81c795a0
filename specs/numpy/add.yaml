api: numpy.add
examples:
  - "mnp.add(Tensor([1.0, 2.0], ms.float16), 0.5)"
  - "mnp.add(Tensor([1.0]), True)"
overloads:
  arrays: {like: numpy.subtract, kernel: numpy_add}
changes:
  - release: "2.2.0"
    when: ascend
    summary: It adds directly. The CPU subtracts the negated operand, so it refuses a bool and wraps an unsigned one.
    source: v2.2.0 mindspore/python/mindspore/numpy/math_ops.py
    update:
      arrays: {with: {route: direct}}
