api: Tensor.bmm
examples:
  - "Tensor([[[1, 2]]], ms.int8).bmm(Tensor([[[3], [4]]], ms.int8))"
overloads:
  batches: {like: ops.bmm, signature: "(mat2: tensor)"}
