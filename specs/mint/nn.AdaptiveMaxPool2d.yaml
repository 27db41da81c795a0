api: mint.nn.AdaptiveMaxPool2d
since: 2.6
source: mint/nn/__init__.py
form: class
gradient: true
alias: nn.AdaptiveMaxPool2d
example: mint.nn.AdaptiveMaxPool2d((1, 3))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
