api: ops.tensor_scatter_add
about: The tensor with values added at the coordinates that lie along the last axis of the indices.
accuracy: 1 ulp + sum
gradient: true
overload: coordinates
signature: "(input_x: tensor, indices: tensor, updates: tensor)"
op: scatter_nd
promote: same
dtypes: real - bfloat16
requires: {indices: int32 + int64}
errors: {index: RuntimeError}
refuses:
- {when: {args: {indices: {rank: ..1}}}, fault: rank, why: the indices must be rows of coordinates}
- empty-target
example: ops.tensor_scatter_add(Tensor([1, 2, 3], ms.float32), Tensor([[0], [0]]), Tensor([8.0, 9.0]))
