api: ops.RightShift
form: class
like: ops.bitwise_right_shift
signature: "(x: tensor, y: tensor, /)"
example: ops.RightShift()(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
