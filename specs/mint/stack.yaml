api: mint.stack
about: Tensors of one shape joined along a new axis.
since: 2.3
summary: The function is new.
gradient: true
signature: "(tensors: tuple[tensor] | list[tensor], dim: int = 0)"
binder: operator
op: stack
promote: same
no_kernel: all
errors: {mixed: RuntimeError}
example: mint.stack([Tensor([1, 2, 3, 4]), Tensor([1, 2, 3, 4])])
