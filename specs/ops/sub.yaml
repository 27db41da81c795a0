api: ops.sub
about: The difference of two operands, element by element. Where there is an `alpha`, it scales the second.
gradient: true
like: ops.add
op: subtract
dtypes: all - bool - uint32 - uint64 - bfloat16
examples:
- ops.sub(Tensor([7, -3], ms.int32), 1.5)
- ops.sub(Tensor([7], ms.uint32), Tensor([7], ms.uint32))
