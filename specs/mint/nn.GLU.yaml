api: mint.nn.GLU
form: class
since: 2.5
gradient: true
like: mint.nn.functional.glu
init: "(dim: int = -1)"
signature: "(input: tensor)"
binder: primitive
example: mint.nn.GLU()(Tensor([[-2, 1], [4, 3]], ms.float32))
