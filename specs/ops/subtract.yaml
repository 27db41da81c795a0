api: ops.subtract
about: The difference of two operands, element by element. Where there is an `alpha`, it scales the second.
gradient: true
like: ops.sub
signature: >-
  (input: tensor | number, other: tensor | number | np.int | np.float, *, alpha: tensor | number | np.int | np.float =
  1)
binder: operator
op: subtract_product
promote: none
dtypes: all
examples:
- ops.subtract(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32), alpha=2)
- ops.subtract(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32), alpha=0.5)
