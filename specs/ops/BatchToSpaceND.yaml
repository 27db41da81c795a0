api: ops.BatchToSpaceND
form: class
gradient: true
like: ops.batch_to_space_nd
init: "(block_shape: ints, crops: tuple | list)"
signature: "(input_x: tensor, /)"
example: ops.BatchToSpaceND((2,), ((0, 1),))(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
