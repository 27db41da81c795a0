api: ops.Triu
form: class
like: ops.triu
init: "(diagonal: int = 0)"
signature: "(x: tensor, /)"
changes:
- {release: 2.5, after: 2.2, summary: The diagonal can be a tensor., init: "(diagonal: int | tensor = 0)"}
example: ops.Triu(1)(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
