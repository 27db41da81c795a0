api: numpy.sometrue
about: Whether any element is not zero, over some axes.
signature: "(a: tensor | number | tuple | list, axis: int | tuple[int] = None, keepdims: bool | int = False)"
op: numpy_sometrue
promote: none
scalars: tensor
literal_ints: int32
refuses:
- when: {args: {x: {is_not: tensor}, axis: {is_not: None}}}
  fault: binding
  raises: AttributeError
  why: only a tensor has axes
example: mnp.sometrue(Tensor([[1, 0], [3, 0]], ms.float32), 0)
