api: ops.InplaceUpdate
about: A copy of a tensor with some of its rows replaced.
form: class
like: ops.inplace_update
init: "(indices: int | tuple[int])"
signature: "(x: tensor, v: tensor, /)"
with: {negative: refused}
dtypes: int32 + floats - bfloat16
refuses:
- {when: {empty: true}, fault: undefined, why: builds differ on whether they refuse it}
example: ops.InplaceUpdate((0, 2))(Tensor([1, 2, 3], ms.float32), Tensor([4, 5], ms.float32))
