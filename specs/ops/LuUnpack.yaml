api: ops.LuUnpack
about: The permutation matrix and the two triangles that a packed LU factorisation stands for.
form: class
gradient: true
like: ops.lu_unpack
init: "(unpack_data: bool = True, unpack_pivots: bool = True)"
signature: "(LU_data: tensor, LU_pivots: tensor, /)"
with: {unpack_data: True, unpack_pivots: True}
ignore: [unpack_data, unpack_pivots]
example: ops.LuUnpack()(Tensor([[4, 1], [2, 3]], ms.float32), Tensor(np.array([2, 2], np.int32)))
