api: ops.less_equal
like: ops.add
op: compare
with: {relation: less_equal}
dtypes: real + bool - bfloat16
example: ops.less_equal(Tensor([7, -3], ms.int32), 7)
