api: mint.nn.Mish
form: class
since: 2.4
source: mint/nn/__init__.py
gradient: true
like: mint.nn.functional.mish
signature: "(input: tensor)"
example: mint.nn.Mish()(Tensor([-2, 1, 4], ms.float32))
