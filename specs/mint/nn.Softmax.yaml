api: mint.nn.Softmax
form: class
since: 2.4
source: mint/nn/__init__.py
gradient: true
like: mint.nn.functional.softmax
init: "(dim: int = None)"
signature: "(input: tensor)"
example: mint.nn.Softmax()(Tensor([[-2, 1], [4, 3]], ms.float32))
