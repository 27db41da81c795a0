api: ops.SparseTensorDenseAdd
about: A matrix that is given by its rows, columns and values, plus a dense one.
form: class
accuracy: 1 ulp + sum
gradient: true
signature: "(x1_indices: tensor, x1_values: tensor, x1_shape: tensor, x2: tensor, /)"
op: unpacked_plus_dense
with: {indices: x1_indices, shape: x1_shape}
promote: same
dtypes: all - bool - bfloat16 - uint32 - uint64
requires: {indices: int32 + int64}
refuses:
- {when: {args: {indices: {dtype: int32}, shape: {dtype: all - int32}}}, fault: mixed, why: &why the shape has the indices' dtype}
- {when: {args: {indices: {dtype: int64}, shape: {dtype: all - int64}}}, fault: mixed, why: *why}
example: >-
  ops.SparseTensorDenseAdd()(Tensor([[0, 1], [1, 0]]), Tensor([4.0, 5.0]), Tensor([2, 2]), Tensor([[1, 2], [3, 4]],
  ms.float32))
