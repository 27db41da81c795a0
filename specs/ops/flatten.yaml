api: ops.flatten
about: The tensor with a run of its axes merged into one.
gradient: true
signature: "(input: tensor, order: str = 'C', *, start_dim: int = 1, end_dim: int = -1)"
op: flatten_in_order
view: true
errors: {no_kernel: TypeError}
refuses:
- bfloat16-batch-flatten
- {when: {rank: 0, args: {order: {equals: "'F'"}}}, fault: rank, why: order 'F' needs at least one axis}
changes:
- release: 2.2.1
  summary: Order 'F' takes a tensor of rank 0.
  source: function/array_func.py
  with: {vector_axes: unchecked}
  refuses: [bfloat16-batch-flatten]
examples:
- ops.flatten(Tensor([[[1, 2, 3]], [[4, 5, 6]]]))
- ops.flatten(Tensor(7), 'F')
