api: Tensor.unbind
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]]).unbind(1)"
overloads:
  main: {like: ops.unstack, signature: "(dim: int = 0)"}
changes:
  - release: "2.8.0"
    summary: The axis can be a NumPy int.
    binder: parser
