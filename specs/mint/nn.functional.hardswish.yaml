api: mint.nn.functional.hardswish
since: 2.4
source: mint/nn/functional.py
gradient: true
like: ops.hardswish
example: mint.nn.functional.hardswish(Tensor([-2, 1, 4], ms.float32))
