api: Tensor.scatter_add_
about: Adds values into the tensor, at the positions that an index names along an axis.
since: 2.5
like: mint.scatter_add
signature: "(dim: int, index: tensor, src: tensor)"
binder: operator
in_place: true
example: Tensor([1, 2, 3], ms.float32).scatter_add_(0, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32))
