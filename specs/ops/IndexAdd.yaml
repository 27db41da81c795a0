api: ops.IndexAdd
form: class
gradient: true
like: ops.index_add
init: "(axis: int, use_lock: bool = True, check_index_bound: bool = True)"
signature: "(x: tensor, indices: tensor, y: tensor, /)"
example: x = Tensor([1, 2, 3], ms.float32); ops.IndexAdd(0)(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
