api: mint.nn.Hardswish
since: 2.4
source: mint/nn/__init__.py
gradient: true
alias: nn.HSwish
example: mint.nn.Hardswish()(Tensor([-2, 1, 4], ms.float32))
