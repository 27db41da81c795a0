api: ops.Betainc
about: The regularised incomplete beta function of `a` and `b` at `x`.
accuracy: 16 ulp + sum
form: class
gradient: true
signature: "(a: tensor, b: tensor, x: tensor, /)"
op: betainc
promote: same
dtypes: float32 + float64
refuses: [unequal-shapes]
constant: [a, b]
example: ops.Betainc()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), Tensor([0, 0.5, 1], ms.float32))
