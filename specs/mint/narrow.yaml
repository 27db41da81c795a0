api: mint.narrow
about: A run of consecutive slices along an axis.
since: 2.3
gradient: true
signature: "(input: tensor, dim: int, start: int | tensor, length: int)"
binder: operator
op: narrow
with: {bounds: wrapping}
changes:
- {release: 2.5, summary: The CPU has no kernel., source: op_def/yaml/narrow_op.yaml, no_kernel: all}
- {release: 2.7.1, summary: It works on the CPU., no_kernel: none}
example: mint.narrow(Tensor([1, 2, 3, 4]), 0, -2, 2)
