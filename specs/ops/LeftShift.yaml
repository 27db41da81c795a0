api: ops.LeftShift
form: class
like: ops.bitwise_left_shift
signature: "(x: tensor, y: tensor, /)"
example: ops.LeftShift()(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
