api: mint.nn.functional.relu
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.relu
example: mint.nn.functional.relu(Tensor([-0.5, 0.25, 0.75], ms.float32))
