api: Tensor.__pos__
overloads:
  plain: {signature: "()", kernel: positive, view: true}
