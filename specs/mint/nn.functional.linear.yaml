api: mint.nn.functional.linear
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.dense
example: mint.nn.functional.linear(Tensor([[1, 2]], ms.float32), Tensor([[1, 10]], ms.float32), Tensor([5], ms.float32))
