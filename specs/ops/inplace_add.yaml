api: ops.inplace_add
about: A copy of the tensor, with slices added at positions along its first axis.
accuracy: 1 ulp + sum
signature: "(x: tensor, v: tensor, indices: int | tuple[int])"
op: scatter_along
promote: same
dtypes: real - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError, index: ValueError}
changes:
- {release: 2.3, summary: An empty input raises., source: ccsrc/kernel/kernel.cc, refuses: [empty-for-the-kernel]}
examples:
- ops.inplace_add(Tensor([1, 2, 3], ms.float32), Tensor([4, 5], ms.float32), (0, 2))
- ops.inplace_add(ops.zeros((1, 0), ms.float32), ops.zeros((1, 0), ms.float32), 0)
