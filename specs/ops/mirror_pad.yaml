api: ops.mirror_pad
about: The tensor with each axis extended by its mirror image, with or without the edge.
gradient: true
signature: "(input_x: tensor, paddings: tensor, mode: str)"
op: pad_every_axis
dtypes: all - uint32 - uint64 - bfloat16
requires: {paddings: int32 + int64}
refuses:
- {when: {args: {mode: {equals: "'CONSTANT'"}}}, fault: value, why: the mode is 'REFLECT' or 'SYMMETRIC', early: true}
- {when: {rank: 6..}, fault: rank, why: it takes at most five axes}
example: ops.mirror_pad(Tensor([1, 2, 4, 3], ms.float32), Tensor([[2, 1]]), 'SYMMETRIC')
