api: mint.nn.Identity
since: 2.4.1
source: mint/nn/__init__.py
form: class
gradient: true
alias: nn.Identity
example: mint.nn.Identity()(Tensor([1, 2, 4, 3], ms.float32))
