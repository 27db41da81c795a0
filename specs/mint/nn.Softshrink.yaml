api: mint.nn.Softshrink
since: 2.4
source: mint/nn/__init__.py
gradient: true
alias: nn.SoftShrink
example: mint.nn.Softshrink()(Tensor([-2, 1, 4], ms.float32))
