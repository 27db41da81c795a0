api: ops.less_equal
overloads:
  plain:
    like: ops.add
    kernel: compare
    with: {relation: less_equal}
    dtypes: real + bool - bfloat16
