api: ops.less_equal
examples:
  - "ops.less_equal(Tensor([7, -3], ms.int32), 7)"
overloads:
  plain:
    like: ops.add
    kernel: compare
    with: {relation: less_equal}
    dtypes: real + bool - bfloat16
