api: ops.Concat
form: class
gradient: true
like: ops.cat
init: "(axis: int = 0)"
signature: "(tensors: tuple[tensor] | list[tensor], /)"
changes:
- release: 2.8
  summary: A NumPy int or a tensor may stand for an int.
  binder: operator
  init: "(axis: int | tensor = 0)"
example: ops.Concat(1)((Tensor([[1], [2]]), Tensor([[3], [4]])))
