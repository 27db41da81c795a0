api: ops.sub
like: ops.add
op: subtract
dtypes: all - bool - uint32 - uint64 - bfloat16
examples:
- ops.sub(Tensor([7, -3], ms.int32), 1.5)
- ops.sub(Tensor([7], ms.uint32), Tensor([7], ms.uint32))
