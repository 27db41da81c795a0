api: mint.nn.functional.sigmoid
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.sigmoid
example: mint.nn.functional.sigmoid(Tensor([-0.5, 0.25, 0.75], ms.float32))
