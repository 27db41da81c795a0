api: Tensor.view_as
examples:
  - "Tensor([1, 2, 3, 4]).view_as(Tensor([[0, 0], [0, 0]]))"
overloads:
  main: {signature: "(other: tensor)", kernel: reshape_as}
