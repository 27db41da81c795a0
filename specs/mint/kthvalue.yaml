api: mint.kthvalue
about: The `k`-th least element along an axis, and its position.
accuracy: equal
since: 2.6
gradient: true
signature: "(input: tensor, k: int, dim: int = -1, keepdim: bool = False)"
binder: parser
op: kth_least
no_kernel: all
errors: {no_kernel: ValueError}
example: mint.kthvalue(Tensor([3, 1, 2], ms.float32), 2)
