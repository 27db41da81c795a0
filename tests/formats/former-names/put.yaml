format: 1
api: ops.put
overloads:
  main:
    like: Tensor.__setitem__
    signature: "(x: tensor, index: any, value: any)"
    with: {in_place: all}
