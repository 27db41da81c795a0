api: ops.UnravelIndex
about: The coordinates in a shape of each row-major position.
form: class
signature: "(indices: tensor, dims: tensor, /)"
op: unravel_index
with: {flat: indices, lens: dims}
promote: same
dtypes: int32 + int64
errors: {index: ValueError}
refuses: [empty-for-the-kernel]
example: ops.UnravelIndex()(Tensor([2, 5], ms.int32), Tensor([2, 3], ms.int32))
