api: ops.scatter_nd_add
about: Adds values into a variable, at the coordinates that lie along the last axis of the indices.
accuracy: 1 ulp + sum
signature: "(input_x: tensor, indices: tensor, updates: tensor, use_locking: bool = False)"
op: scatter_nd
ignore: [use_locking]
in_place: true
dtypes: real - bfloat16
no_kernel: bfloat16
requires: {indices: int32 + int64}
errors: {no_kernel: TypeError, index: RuntimeError}
refuses:
- {when: {args: {indices: {rank: ..1}}}, fault: rank, why: the indices must be rows of coordinates}
example: >-
  x = Tensor([1, 2, 3], ms.float32); ops.scatter_nd_add(x, Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32)); x
