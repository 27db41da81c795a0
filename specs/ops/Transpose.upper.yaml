api: ops.Transpose
about: The tensor with its axes in another order.
form: class
gradient: true
like: ops.transpose
signature: "(input: tensor, input_perm: tuple[int] | tensor, /)"
binder: operator
with: {axes: input_perm}
changes:
- release: 2.7.1
  summary: The order can be a list.
  signature: "(input: tensor, input_perm: tuple[int] | list[int] | tensor, /)"
example: ops.Transpose()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (1, 0))
