api: mint.nn.LogSigmoid
form: class
since: 2.4
source: mint/nn/__init__.py
gradient: true
like: mint.nn.functional.logsigmoid
signature: "(input: tensor)"
example: mint.nn.LogSigmoid()(Tensor([-2, 1, 4], ms.float32))
