api: ops.repeat_elements
gradient: true
overloads:
  main:
    signature: "(x: tensor, rep: int, axis: int = 0)"
    kernel: repeat_elements
    dtypes: all - bool
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
changes:
  - release: "2.8.0"
    summary: The count and the axis can be NumPy ints.
    binder: operator
