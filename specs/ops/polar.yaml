api: ops.polar
about: The complex numbers that have the given moduli and angles.
accuracy: 2 ulp
signature: "(abs: tensor, angle: tensor)"
op: polar
promote: same
dtypes: float32 + float64
refuses: [unequal-shapes]
changes:
- release: 2.5
  summary: Operands of different shapes are no longer refused, though they are not broadcast.
  source: infer/polar.cc
  refuses: [unequal-shapes-unchecked]
examples:
- ops.polar(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
- ops.polar(Tensor([1.0]), Tensor([1, 2, 4], ms.float32))
