api: mint.scatter
since: 2.4
gradient: true
like: ops.scatter
signature: "(input: tensor, dim: int | tensor, index: tensor, src: tensor | number)"
binder: operator
example: mint.scatter(Tensor([1, 2, 3], ms.float32), 0, Tensor([2]), Tensor([9.0]))
