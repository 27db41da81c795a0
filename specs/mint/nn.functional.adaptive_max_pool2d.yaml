api: mint.nn.functional.adaptive_max_pool2d
since: 2.6
source: mint/nn/functional.py
gradient: true
like: ops.adaptive_max_pool2d
binder: operator
example: mint.nn.functional.adaptive_max_pool2d(Tensor([[[[1, 2, 4, 3]]]], ms.float32), (1, 3))
