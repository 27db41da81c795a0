api: mint.nn.Dropout2d
since: 2.5
form: class
like: mint.nn.functional.dropout2d
init: "(p: float = 0.5)"
signature: "(x: tensor)"
example: mint.nn.Dropout2d(0.25)(Tensor([[[[1, 2]], [[3, 4]]]], ms.float32))
