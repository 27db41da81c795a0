api: Tensor.T
about: The tensor with its axes in reverse order.
form: property
gradient: true
overloads: {main: {like: Tensor.transpose/by-order, signature: "()", with: {axes: None}}}
examples:
- Tensor([[1, 2, 3], [4, 5, 6]]).T
- Tensor(7).T
- x = Tensor([[1, 2, 3], [4, 5, 6]]); y = x.T; y[0, 0] = 9; x
