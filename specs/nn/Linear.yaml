api: nn.Linear
since: 2.4
source: v2.4.0 mindspore/python/mindspore/nn/layer/basic.py
form: class
gradient: true
alias: mint.nn.Linear
example: nn.Linear(2, 1, True, Tensor([[1, 10]], ms.float32), 0.5)(Tensor([[1, 2]], ms.float32))
