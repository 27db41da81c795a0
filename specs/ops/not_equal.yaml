api: ops.not_equal
overloads:
  plain:
    like: ops.add
    kernel: compare
    with: {relation: not_equal}
    dtypes: all - bfloat16
