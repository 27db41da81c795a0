api: ops.lu_unpack
about: The permutation matrix and the two triangles that a packed LU factorisation stands for.
accuracy: exact
gradient: true
signature: "(LU_data: tensor, LU_pivots: tensor, unpack_data: bool = True, unpack_pivots: bool = True)"
op: lu_unpack
requires: {pivots: signed + uint8}
dtypes: floats + signed + uint8 - bfloat16
example: ops.lu_unpack(Tensor([[4, 1], [2, 3]], ms.float32), Tensor(np.array([2, 2], np.int32)))
