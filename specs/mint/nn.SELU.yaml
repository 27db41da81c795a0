api: mint.nn.SELU
form: class
since: 2.4
source: mint/nn/__init__.py
gradient: true
like: mint.nn.functional.selu
signature: "(input: tensor)"
example: mint.nn.SELU()(Tensor([-2, 1, 4], ms.float32))
