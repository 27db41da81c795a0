api: ops.eye
overloads:
  main:
    signature: "(n: int, m: int = None, dtype: dtype = None)"
    binder: operator
    kernel: eye
    with: {columns: m, empty: none}
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: Axes of length 0 are accepted.
    update:
      main: {with: {empty: any}}
examples:
  - "ops.eye(Tensor(2))"
  - "ops.eye(Tensor([2]))"
  - "ops.eye(Tensor(2, ms.uint16))"
  - "ops.eye(2, 3)"
  - "ops.eye(0)"
