api: Tensor.reshape_as
gradient: true
alias: Tensor.view_as
example: Tensor([1, 2], ms.float32).reshape_as(Tensor([[0], [0]], ms.float32))
