api: numpy.norm
about: A norm of the vectors along one axis, or of the matrices along two.
accuracy: 4 ulp + sum
gradient: true
signature: "(x: tensor | number | tuple | list, ord: number | np.float | str = None, axis: ints = None, keepdims: bool = False)"
op: numpy_norm
promote: none
scalars: tensor
literal_ints: int32
refuses:
- {when: {empty: true}, fault: undefined, why: a sum of no elements starts from whatever is in memory}
examples:
- mnp.norm(Tensor([3, 4], ms.float32))
- mnp.norm(Tensor([[1, 5], [4, 2]], ms.float32), 1)
