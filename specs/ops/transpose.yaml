api: ops.transpose
gradient: true
overloads:
  main:
    signature: "(input: tensor, input_perm: tuple[int] | tensor)"
    binder: operator
    kernel: permute
    with: {axes: input_perm}
    refuses:
      - {when: {rank: 0}, fault: rank, why: it needs at least one axis}
changes:
  - release: "2.3.0"
    after: "2.0.0"
    summary: The order can no longer be a tensor.
    source: v2.3.0 mindspore/core/ops/ops_def/transpose_op.yaml
    update:
      main: {signature: "(input: tensor, input_perm: tuple[int])"}
  - release: "2.5.0"
    after: "2.0.0"
    summary: A tensor of rank 0 is accepted.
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
