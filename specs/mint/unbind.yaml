api: mint.unbind
about: The slices along an axis, each without that axis.
since: 2.5
summary: The function is new.
gradient: true
signature: "(input: tensor, dim: int = 0)"
binder: operator
op: unbind
with: {empty_axis: refused}
no_kernel: all
changes:
- {release: 2.7.1, summary: It works on the CPU., no_kernel: none}
example: mint.unbind(Tensor([[1, 2, 3], [4, 5, 6]]))
