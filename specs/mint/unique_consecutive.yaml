api: mint.unique_consecutive
since: 2.5
gradient: true
like: ops.unique_consecutive
signature: "(input: tensor, return_inverse: bool = False, return_counts: bool = False, dim: int = None)"
binder: operator
example: mint.unique_consecutive(Tensor([1, 1, 2, 1], ms.float32), True)
