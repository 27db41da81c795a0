api: Tensor.lcm
overloads:
  plain: {like: ops.lcm, signature: "(other: tensor | number | np.bool | np.int)"}
