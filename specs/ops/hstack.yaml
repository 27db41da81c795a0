api: ops.hstack
about: Tensors joined along their second axis, or vectors end to end.
gradient: true
signature: "(tensors: tuple[tensor] | list[tensor])"
op: stack_along
promote: none
example: ops.hstack((Tensor([1, 2, 3], ms.float32), Tensor([4, 5], ms.float32)))
