api: ops.greater
overloads:
  plain:
    like: ops.add
    kernel: compare
    with: {relation: greater}
    dtypes: real + bool - bfloat16
