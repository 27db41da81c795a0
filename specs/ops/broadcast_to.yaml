api: ops.broadcast_to
gradient: true
examples:
  - "ops.broadcast_to(Tensor([1, 2, 3, 4]), (2, 4))"
  - "ops.broadcast_to(Tensor([1, 2, 3, 4]), [2, 4])"
overloads:
  main:
    signature: "(input: tensor, shape: tuple[int] | tensor)"
    kernel: broadcast_to
    refuses:
      - {when: {args: {shape: {len: 0}}}, fault: value, why: the shape needs at least one axis}
changes:
  - release: "2.3.0"
    after: "2.0.0"
    summary: The shape can be a list, or have no axes.
    source: v2.3.0 mindspore/core/ops/ops_def/broadcast_to_op.yaml
    update:
      main: {signature: "(input: tensor, shape: tuple[int] | list[int] | tensor)", binder: operator, refuses: []}
  - release: "2.5.0"
    when: graph
    summary: Compiled code has no views, and no bfloat16 kernel to copy with.
    update:
      main: {no_kernel: bfloat16, errors: {no_kernel: TypeError}}
