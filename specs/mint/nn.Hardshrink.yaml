api: mint.nn.Hardshrink
since: 2.4
source: mint/nn/__init__.py
gradient: true
alias: nn.HShrink
example: mint.nn.Hardshrink()(Tensor([-2, 1, 4], ms.float32))
