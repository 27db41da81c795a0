api: Tensor.masked_select
gradient: true
mirrors: ops.masked_select
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).masked_select(Tensor([True, False, True]))
