api: numpy.sin
about: The sine of each element.
accuracy: 2 ulp
gradient: true
signature: "(x: tensor, dtype: dtype = None)"
op: numpy_unary
with: {function: "'ops.sin'"}
promote: none
dtype_argument: last
dtypes: real + bool - bfloat16
cast: {bool + int8 + uint8: float16, ints: float32}
examples:
- mnp.sin(Tensor([0, 0.5, -0.25], ms.float32))
- mnp.sin(Tensor([0, 1], ms.int8))
