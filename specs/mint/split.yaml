api: mint.split
about: The tensor cut along an axis into pieces of one length, or of the given lengths.
since: 2.3
gradient: true
signature: "(tensor: tensor, split_size_or_sections: ints, dim: int = 0)"
binder: operator
op: split
with: {empty_axis: refused}
refuses:
- {when: {args: {sizes: {is: np.int | tensor}}}, fault: binding, why: a lone size must be a Python int}
changes:
- {release: 2.5, summary: The CPU has no kernel., source: op_def/yaml/split_tensor_op.yaml, no_kernel: all}
- {release: 2.7.1, summary: It works on the CPU., no_kernel: none}
example: mint.split(Tensor([1, 2, 3, 4]), 3)
