api: ops.softmin
about: The softmax of the negated elements along an axis.
gradient: true
like: ops.softmax
signature: "(x: tensor, axis: int | tuple[int] = -1, *, dtype: dtype = None)"
op: softmin
example: ops.softmin(Tensor([[-2, 1], [4, 3]], ms.float32))
