api: mint.flatten
about: The tensor with a run of its axes merged into one.
since: 2.3
gradient: true
signature: "(input: tensor, start_dim: int = 0, end_dim: int = -1)"
binder: operator
op: flatten
changes:
- {release: 2.5, summary: The CPU has no kernel., source: op_def/yaml/flatten_ext_op.yaml, no_kernel: all}
- {release: 2.5, when: graph, before: 2.7.1, summary: Compiled code works on the CPU., no_kernel: none}
- {release: 2.7.1, summary: It works on the CPU., no_kernel: none}
example: mint.flatten(Tensor([[[1, 2, 3]], [[4, 5, 6]]]), 1)
