api: ops.greater
examples:
  - "ops.greater(Tensor([7, -3], ms.int32), 7)"
overloads:
  plain:
    like: ops.add
    kernel: compare
    with: {relation: greater}
    dtypes: real + bool - bfloat16
