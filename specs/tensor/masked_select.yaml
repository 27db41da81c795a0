api: Tensor.masked_select
overloads:
  by-mask: {like: ops.masked_select, signature: "(mask: tensor)"}
