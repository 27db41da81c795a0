api: ops.sub
overloads:
  plain:
    like: ops.add
    kernel: subtract
    dtypes: all - bool - uint32 - uint64 - bfloat16
