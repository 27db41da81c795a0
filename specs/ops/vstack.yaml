api: ops.vstack
about: Tensors joined along their first axis, where a vector is a row.
gradient: true
signature: "(inputs: tuple[tensor] | list[tensor])"
op: stack_along
with: {raised_to: row}
promote: none
errors: {empty: TypeError}
example: ops.vstack((Tensor([1, 2, 3], ms.float32), Tensor([[1, 2, 3], [4, 5, 6]], ms.float32)))
