api: ops.not_equal
about: Whether the operands differ, element by element.
like: ops.add
op: compare
with: {relation: not_equal}
dtypes: all - bfloat16
example: ops.not_equal(Tensor([7, -3], ms.int32), 7)
