api: ops.SpaceToBatchND
form: class
gradient: true
like: ops.space_to_batch_nd
init: "(block_shape: ints, paddings: tuple | list)"
signature: "(input_x: tensor, /)"
example: ops.SpaceToBatchND((2, 2), ((0, 0), (1, 1)))(Tensor([[[[1, 2], [3, 4]]]], ms.float32))
