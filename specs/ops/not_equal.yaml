api: ops.not_equal
examples:
  - "ops.not_equal(Tensor([7, -3], ms.int32), 7)"
overloads:
  plain:
    like: ops.add
    kernel: compare
    with: {relation: not_equal}
    dtypes: all - bfloat16
