api: Tensor.mm
gradient: true
mirrors: ops.mm
example: Tensor([[1, 2]], ms.uint8).mm(Tensor([[3], [4]], ms.uint8))
