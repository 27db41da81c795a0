api: ops.IndexPut
form: class
gradient: true
like: Tensor.index_put
init: "(accumulate: int = 0)"
signature: "(x1: tensor, x2: tensor, indices: tuple[tensor] | list[tensor], /)"
example: ops.IndexPut()(Tensor([1, 2, 3], ms.float32), Tensor([4, 5], ms.float32), [Tensor([0, 2], ms.int32)])
