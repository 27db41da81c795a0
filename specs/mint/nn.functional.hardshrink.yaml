api: mint.nn.functional.hardshrink
since: 2.4
source: mint/nn/functional.py
gradient: true
like: ops.hardshrink
example: mint.nn.functional.hardshrink(Tensor([-0.5, 0.25, 0.75], ms.float32))
