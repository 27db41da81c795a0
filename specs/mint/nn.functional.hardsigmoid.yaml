api: mint.nn.functional.hardsigmoid
since: 2.4
source: mint/nn/functional.py
gradient: true
like: ops.hardsigmoid
example: mint.nn.functional.hardsigmoid(Tensor([-2, 1, 4], ms.float32))
