api: Tensor.masked_select
overloads:
  by-mask: {like: ops.masked_select, signature: "(mask: tensor)"}
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).masked_select(Tensor([True, False, True]))"
