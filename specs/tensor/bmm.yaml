api: Tensor.bmm
overloads:
  batches: {like: ops.bmm, signature: "(mat2: tensor)"}
