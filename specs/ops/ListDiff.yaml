api: ops.ListDiff
about: The elements of a vector that another lacks, and their positions.
form: class
gradient: true
init: "(out_idx: dtype = ms.int32)"
signature: "(x: tensor, y: tensor, /)"
op: list_difference
with: {index_type: out_idx}
promote: same
dtypes: real - uint32 - uint64 - bfloat16
refuses:
- {when: {args: {y: {rank: 2..}}}, fault: rank, why: it takes two vectors}
- {when: {rank: 2..}, fault: rank, why: it takes two vectors}
backward: raises
example: ops.ListDiff()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
