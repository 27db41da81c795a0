api: ops.EqualCount
about: How many elements of two tensors are equal, as a vector of one.
form: class
gradient: true
signature: "(x: tensor, y: tensor, /)"
op: count_equal
promote: same
dtypes: signed + float16 + float32 - int8
refuses: [unequal-shapes]
backward: raises
example: ops.EqualCount()(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
