api: mint.nn.functional.tanh
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.tanh
example: mint.nn.functional.tanh(Tensor([-0.5, 0.25, 0.75], ms.float32))
