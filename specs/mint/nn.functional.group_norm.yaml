api: mint.nn.functional.group_norm
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.group_norm
example: mint.nn.functional.group_norm(Tensor([[1, 2, 4, 3]], ms.float32), 2)
