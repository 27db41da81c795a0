api: numpy.unwrap
accuracy: 4 ulp + sum
examples:
  - "mnp.unwrap(Tensor([-51, 77], ms.int8))"
  - "mnp.unwrap([0, 4, 8])"
overloads:
  phases:
    signature: "(p: tensor | number | tuple | list, discont: number = 3.141592653589793, axis: int = -1)"
    kernel: unwrap
    scalars: tensor
    literal_ints: int32
    dtypes: bool + signed + uint8 + floats - bfloat16
