api: Tensor.__pos__
overloads:
  plain: {signature: "()", kernel: positive, view: true}
examples:
  - "+Tensor([1, 2, 4], ms.int32)"
