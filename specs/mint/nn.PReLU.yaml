api: mint.nn.PReLU
since: 2.4
gradient: true
alias: nn.PReLUExt
example: mint.nn.PReLU()(Tensor([[-2, 1], [4, -3]], ms.float32))
