api: Tensor.flip
overloads:
  main: {like: ops.flip, signature: "(dims: tuple[int] | list[int])"}
changes:
  - release: "2.8.0"
    summary: An axis can be a NumPy int.
    binder: operator
