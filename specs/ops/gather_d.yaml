api: ops.gather_d
overloads:
  elements: {like: ops.gather_elements, signature: "(x: tensor, dim: int | tensor, index: tensor)", binder: operator}
