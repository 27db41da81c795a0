api: mint.nn.Hardsigmoid
since: 2.4
source: mint/nn/__init__.py
gradient: true
alias: nn.HSigmoid
example: mint.nn.Hardsigmoid()(Tensor([-2, 1, 4], ms.float32))
