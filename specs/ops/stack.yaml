api: ops.stack
about: Tensors of one shape joined along a new axis.
gradient: true
signature: "(tensors: tuple[tensor] | list[tensor], axis: int = 0)"
op: stack
promote: same
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
# Tried: the Python inference that fails on 2.0.0 is at every tag, beside one in C++.
- release: 2.5
  after: 2.0
  summary: A lone tensor is accepted as a sequence of one.
  signature: "(tensors: tuple[tensor] | list[tensor] | tensor, axis: int = 0)"
examples:
- ops.stack([Tensor([1, 2, 3, 4]), Tensor([1, 2, 3, 4])], 1)
- ops.stack(Tensor([1, 2, 3, 4]))
