api: ops.InplaceSub
form: class
like: ops.inplace_sub
init: "(indices: int | tuple[int])"
signature: "(x: tensor, input_v: tensor, /)"
example: ops.InplaceSub((0, 2))(Tensor([1, 2, 3], ms.float32), Tensor([4, 5], ms.float32))
