api: ops.sub
examples:
  - "ops.sub(Tensor([7, -3], ms.int32), 1.5)"
  - "ops.sub(Tensor([7], ms.uint32), Tensor([7], ms.uint32))"
overloads:
  plain:
    like: ops.add
    kernel: subtract
    dtypes: all - bool - uint32 - uint64 - bfloat16
