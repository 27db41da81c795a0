api: ops.Zeta
form: class
gradient: true
like: ops.zeta
signature: "(x: tensor, y: tensor, /)"
refuses:
- unequal-shapes
- {when: {empty: true, rank: 1}, fault: empty, why: the vector has no elements}
example: ops.Zeta()(Tensor([2, 3, 4], ms.float32), Tensor([1, 2, 4], ms.float32))
