api: mint.nn.functional.glu
since: 2.5
gradient: true
like: ops.GLU
signature: "(input: tensor, dim: int = -1)"
binder: primitive
example: mint.nn.functional.glu(Tensor([[-2, 1], [4, 3]], ms.float32))
