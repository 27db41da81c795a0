api: ops.SparseToDense
about: The matrix that has some values at their rows and columns, and zeros elsewhere.
form: class
accuracy: equal
gradient: true
signature: "(indices: tensor, values: tensor, sparse_shape: tuple[int | np.int] | list[int], /)"
op: unpacked_to_dense
with: {shape: sparse_shape}
dtypes: real + bool - bfloat16
requires: {indices: int32 + int64}
example: ops.SparseToDense()(Tensor([[0, 1], [1, 0]]), Tensor([4.0, 5.0]), (2, 2))
