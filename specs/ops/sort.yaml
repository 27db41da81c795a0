api: ops.sort
about: The elements in order along an axis, and the positions that they came from.
accuracy: equal
gradient: true
overload: by-axis
signature: "(input_x: tensor, axis: int = -1, descending: bool = False)"
op: sort
with: {index_dtype: int32}
dtypes: real - uint16 - uint32 - uint64
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses: [numpy-axis, empty-at-run-time]
changes:
- {release: 2.3, summary: An empty tensor is now accepted., source: ccsrc/kernel/kernel.cc, refuses: [numpy-axis]}
examples:
- ops.sort(Tensor([[1, 5], [4, 2]], ms.float32), 0)
- ops.sort(ops.zeros((0,), ms.float32))
