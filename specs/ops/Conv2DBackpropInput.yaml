api: ops.Conv2DBackpropInput
gradient: true
alias: ops.Conv2DTranspose
example: >-
  ops.Conv2DBackpropInput(1, (1, 2))(Tensor([[[[1, 2]]]], ms.float32), Tensor([[[[1, 10]]]], ms.float32), (1, 1, 1, 3))
