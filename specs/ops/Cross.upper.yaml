api: ops.Cross
form: class
like: ops.cross
init: "(dim: int = -65530)"
signature: "(input: tensor, other: tensor, /)"
example: ops.Cross(dim=0)(Tensor([1, 2, 3], ms.float32), Tensor([3, 1, 2], ms.float32))
