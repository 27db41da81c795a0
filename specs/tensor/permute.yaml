api: Tensor.permute
about: The tensor with its axes in another order.
gradient: true
overloads:
  main: {like: Tensor.transpose/by-order, signature: "(*axis: ints = None)", binder: operator, with: {axes: axis}}
changes:
- release: 2.7.1
  summary: The order can be passed as `dims=`.
  add: {by-dims: {like: main, signature: "(*dims: ints)", binder: parser, with: {axes: dims}}}
  update: {main: {refuses: []}}
  order: [main, by-dims]
examples:
- Tensor([[[1, 2, 3]], [[4, 5, 6]]]).permute(2, 0, 1)
- Tensor([[1, 2, 3], [4, 5, 6]]).permute(dims=(1, 0))
