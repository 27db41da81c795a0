api: mint.nn.functional.prelu
since: 2.4
source: mint/nn/functional.py
gradient: true
like: ops.prelu
example: mint.nn.functional.prelu(Tensor([[-2, 1], [4, 3]], ms.float32), Tensor([3], ms.float32))
