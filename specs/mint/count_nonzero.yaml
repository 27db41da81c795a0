api: mint.count_nonzero
about: How many elements are not zero, along some axes.
since: 2.4.1
signature: "(input: tensor, dim: ints = None)"
binder: operator
op: count_nonzero
no_kernel: all
example: mint.count_nonzero(Tensor([[0, 5], [4, 2]], ms.float32), 1)
