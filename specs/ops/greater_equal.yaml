api: ops.greater_equal
about: Whether the first operand is greater or equal, element by element.
like: ops.add
op: compare
with: {relation: greater_equal}
dtypes: real + bool - bfloat16
example: ops.greater_equal(Tensor([7, -3], ms.int32), 7)
