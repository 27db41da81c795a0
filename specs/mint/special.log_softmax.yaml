api: mint.special.log_softmax
since: 2.4
source: mint/special/__init__.py
gradient: true
like: mint.nn.functional.log_softmax
example: mint.special.log_softmax(Tensor([[-2, 1], [4, 3]], ms.float32), 0)
