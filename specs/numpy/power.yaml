api: numpy.power
about: Each element raised to a power.
accuracy: 2 ulp
gradient: true
signature: "(x1: tensor, x2: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_power
with: {negative_exponents: refused}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
refuses:
- when: {args: {x: {dtype: ints}, y: {is_not: tensor}}}
  fault: binding
  raises: AttributeError
  why: the exponent of an integer must be a tensor
changes:
- release: 2.1
  summary: An integer may be raised to a negative one, and either operand may be a number or a sequence.
  source: numpy/math_ops.py
  signature: "(x1: tensor | number | tuple | list, x2: tensor | number | tuple | list, dtype: dtype = None)"
  with: {negative_exponents: allowed}
  refuses: []
examples:
- mnp.power(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
- mnp.power(Tensor([1, 2], ms.int32), Tensor([-1, 2], ms.int32))
- mnp.power([1, 2], 2)
