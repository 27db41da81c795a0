api: Tensor.mm
overloads:
  matrices: {like: ops.mm, signature: "(mat2: tensor)"}
