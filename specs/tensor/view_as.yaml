api: Tensor.view_as
overloads:
  main: {signature: "(other: tensor)", kernel: reshape_as}
