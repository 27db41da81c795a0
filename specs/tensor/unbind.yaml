api: Tensor.unbind
overloads:
  main: {like: ops.unstack, signature: "(dim: int = 0)"}
changes:
  - release: "2.8.0"
    summary: The axis can be a NumPy int.
    binder: parser
