api: mint.nn.LogSoftmax
form: class
since: 2.4
source: mint/nn/__init__.py
gradient: true
like: mint.nn.functional.log_softmax
init: "(dim: int = None)"
signature: "(x: tensor)"
example: mint.nn.LogSoftmax()(Tensor([[-2, 1], [4, 3]], ms.float32))
