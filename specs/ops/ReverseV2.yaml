api: ops.ReverseV2
form: class
gradient: true
like: ops.flip
init: "(axis: tuple[int] | list[int])"
signature: "(input: tensor, /)"
changes:
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
example: ops.ReverseV2((1,))(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
