api: ops.greater
about: Whether the first operand is greater, element by element.
like: ops.add
op: compare
with: {relation: greater}
dtypes: real + bool - bfloat16
example: ops.greater(Tensor([7, -3], ms.int32), 7)
