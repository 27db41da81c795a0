api: ops.zeta
about: The Hurwitz zeta function, with the first operand as its exponent.
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor | number, other: tensor | number)"
op: zeta
promote: same
scalars: exact
dtypes: float32 + float64
refuses:
- two-numbers
- {when: {empty: true, rank: 1}, fault: empty, why: the vector has no elements}
constant: [x]
example: ops.zeta(Tensor([2, 3, 4], ms.float32), Tensor([1, 2, 4], ms.float32))
