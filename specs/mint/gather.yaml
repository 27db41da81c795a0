api: mint.gather
about: The slices at the given positions along an axis.
since: 2.3
gradient: true
like: ops.gather_elements
example: mint.gather(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, Tensor([[2], [0]]))
