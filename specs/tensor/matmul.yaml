api: Tensor.matmul
about: The matrix product, broadcast over leading axes. A vector counts as a row or a column.
gradient: true
overloads: {tensor2: {like: ops.matmul, signature: "(tensor2: tensor)"}}
changes:
- release: 2.5
  summary: The right factor can be passed as `other=`, and `tensor2=` is deprecated.
  source: api_def/matmul.yaml
  rows: [2.5/tensor-matmul]
  portable: matmul(tensor2)
  binder: parser
  add: {other: {mirrors: ops.matmul, agrees_with: tensor2}}
  deprecate: [tensor2]
examples:
- Tensor([[1.0, 2.0]]).matmul(other=Tensor([3.0, 4.0]))
- Tensor([[1.0, 2.0]]).matmul(tensor2=Tensor([3.0, 4.0]))
- Tensor([[[1, 2]]], ms.int8).matmul(Tensor([[[3], [4]]], ms.int8))
