api: ops.greater_equal
examples:
  - "ops.greater_equal(Tensor([7, -3], ms.int32), 7)"
overloads:
  plain:
    like: ops.add
    kernel: compare
    with: {relation: greater_equal}
    dtypes: real + bool - bfloat16
