api: ops.InplaceIndexAdd
form: class
like: ops.inplace_index_add
init: "(axis: int)"
signature: "(var: tensor, indices: tensor, updates: tensor, /)"
example: >-
  x = Tensor([1, 2, 3], ms.float32); ops.InplaceIndexAdd(0)(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
