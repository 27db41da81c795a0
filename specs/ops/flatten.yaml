api: ops.flatten
gradient: true
examples:
  - "ops.flatten(Tensor([[[1, 2, 3]], [[4, 5, 6]]]))"
  - "ops.flatten(Tensor(7), 'F')"
overloads:
  main:
    signature: "(input: tensor, order: str = 'C', *, start_dim: int = 1, end_dim: int = -1)"
    kernel: flatten_in_order
    view: true
    errors: {no_kernel: TypeError}
    refuses:
      - when: {dtype: bfloat16, rank: 2.., args: {start_dim: {equals: 1}, end_dim: {equals: -1}}}
        fault: no_kernel
        why: flattening all axes but the first has no bfloat16 kernel
      - {when: {rank: 0, args: {order: {equals: "'F'"}}}, fault: rank, why: order 'F' needs at least one axis}
changes:
  - release: "2.3.0"
    summary: Order 'F' takes a tensor of rank 0.
    source: v2.3.0 mindspore/python/mindspore/ops/function/array_func.py
    update:
      main:
        with: {vector_axes: unchecked}
        refuses:
          - when: {dtype: bfloat16, rank: 2.., args: {start_dim: {equals: 1}, end_dim: {equals: -1}}}
            fault: no_kernel
            why: flattening all axes but the first has no bfloat16 kernel
