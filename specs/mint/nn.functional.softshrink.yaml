api: mint.nn.functional.softshrink
since: 2.4
source: mint/nn/functional.py
gradient: true
like: ops.softshrink
example: mint.nn.functional.softshrink(Tensor([-2, 1, 4], ms.float32))
