api: ops.transpose
gradient: true
examples:
  - "ops.transpose(Tensor([[1, 2]]), Tensor([1, 0]))"
  - "ops.transpose(Tensor([[1, 2, 3], [4, 5, 6]]), (1, 0))"
  - "ops.transpose(Tensor([[1, 2, 3], [4, 5, 6]]), [1, 0])"
  - "ops.transpose(Tensor([[1, 2, 3], [4, 5, 6]]), input_perm=(1, 0))"
overloads:
  main:
    signature: "(input: tensor, input_perm: tuple[int] | tensor)"
    binder: operator
    kernel: permute
    with: {axes: input_perm}
    refuses:
      - {when: {rank: 0}, fault: rank, why: it needs at least one axis}
      - {when: {empty: true}, fault: empty, why: it needs at least one element}
changes:
  - release: "2.3.0"
    after: "2.0.0"
    summary: The order can no longer be a tensor.
    source: v2.3.0 mindspore/core/ops/ops_def/transpose_op.yaml
    update:
      main: {signature: "(input: tensor, input_perm: tuple[int])"}
  - release: "2.5.0"
    after: "2.0.0"
    summary: Empty tensors, and those of rank 0, are accepted.
    update:
      main: {refuses: []}
  - release: "2.5.0"
    when: graph
    summary: Compiled code has no views, and no bfloat16 kernel to copy with.
    update:
      main: {no_kernel: bfloat16, errors: {no_kernel: TypeError}}
  - release: "2.7.1"
    summary: The keyword `input_perm` is now `dims`, and a list is accepted.
    portable: "transpose(input, input_perm)"
    update:
      main: {signature: "(input: tensor, dims: tuple[int] | list[int])", with: {axes: dims}}
