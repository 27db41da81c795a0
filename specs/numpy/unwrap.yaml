api: numpy.unwrap
about: Angles with multiples of 2π added, so that neighbours are close.
accuracy: 4 ulp + sum
gradient: true
overload: phases
signature: "(p: tensor | number | tuple | list, discont: number = 3.141592653589793, axis: int = -1)"
op: unwrap
scalars: tensor
literal_ints: int32
dtypes: bool + signed + uint8 + floats - bfloat16
examples:
- mnp.unwrap(Tensor([-51, 77], ms.int8))
- mnp.unwrap([0, 4, 8])
