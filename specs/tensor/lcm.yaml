api: Tensor.lcm
examples:
  - "Tensor([7, -3], ms.int32).lcm(Tensor([2, 2], ms.int32))"
overloads:
  plain: {like: ops.lcm, signature: "(other: tensor | number | np.bool | np.int)"}
