api: ops.inplace_update
about: A copy of the tensor, with the slices at some positions along its first axis replaced.
signature: "(x: tensor, v: tensor, indices: int | np.int | tuple[int | np.int] | tensor)"
op: scatter_along
with: {combine: replace, negative: from_the_back}
promote: same
dtypes: int32 + float16 + float32
requires: {indices: int32 + int64}
errors: {index: ValueError}
refuses:
- {when: {args: {indices: {is: tuple, len: 0}}}, fault: empty, why: there are no indices}
changes:
- {release: 2.3, summary: An empty input raises., source: ccsrc/kernel/kernel.cc, refuses: [empty]}
examples:
- ops.inplace_update(Tensor([1, 2, 3], ms.float32), Tensor([4, 5], ms.float32), (0, 2))
- ops.inplace_update(ops.zeros((1, 0), ms.float32), ops.zeros((1, 0), ms.float32), 0)
