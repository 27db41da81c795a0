api: ops.permute
overloads:
  main:
    like: ops.transpose
    signature: "(input: tensor, axis: tuple[int])"
    binder: operator
    with: {axes: axis}
changes:
  - release: "2.7.1"
    summary: A list is accepted.
    update:
      main: {signature: "(input: tensor, axis: tuple[int] | list[int])"}
