api: ops.reshape
about: The same elements in another shape.
gradient: true
signature: "(input: tensor, shape: tuple[int] | list[int] | tensor)"
binder: operator
op: reshape
view: false
changes:
- release: 2.3
  summary: Reshaping a contiguous tensor gives a view, so a write through the result reaches the base.
  source: core/ops/view/reshape_strides_calc.cc
  view: true
- release: 2.5
  when: graph
  summary: Compiled code has no views, and no bfloat16 kernel to copy with.
  no_kernel: bfloat16
  errors: {no_kernel: TypeError}
- release: 2.7.1
  summary: Reshaping a strided tensor also gives a view, wherever strides can express the new shape.
  with: {strided: viewed}
- release: 2.7.1
  summary: A length can be a tensor.
  signature: "(input: tensor, shape: tuple[int | tensor] | list[int | tensor] | tensor)"
examples:
- ops.reshape(Tensor([1, 2]), (Tensor(2), 1))
- ops.reshape(Tensor([[1, 2, 3], [4, 5, 6]]), (-1, 2))
- x = Tensor([[1, 2, 3], [4, 5, 6]]); y = ops.reshape(x, (3, 2)); y[0, 0] = 9; x
- x = Tensor([[1, 2, 3], [4, 5, 6]]); y = ops.reshape(x.T, (3, 1, 2)); y[0] = 9; x
