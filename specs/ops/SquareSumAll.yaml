api: ops.SquareSumAll
about: The sum of the squares of each of two tensors.
accuracy: 2 ulp + sum
form: class
gradient: true
signature: "(x: tensor, y: tensor, /)"
op: sums_of_squares
promote: same
dtypes: float16 + float32
refuses: [unequal-shapes]
example: ops.SquareSumAll()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
