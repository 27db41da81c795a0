api: ops.less_equal
about: Whether the first operand is less or equal, element by element.
like: ops.add
op: compare
with: {relation: less_equal}
dtypes: real + bool - bfloat16
example: ops.less_equal(Tensor([7, -3], ms.int32), 7)
