api: ops.greater_equal
overloads:
  plain:
    like: ops.add
    kernel: compare
    with: {relation: greater_equal}
    dtypes: real + bool - bfloat16
