api: mint.nn.ReLU
since: 2.4
source: mint/nn/__init__.py
gradient: true
alias: nn.ReLU
example: mint.nn.ReLU()(Tensor([-2, 1, 4], ms.float32))
