api: numpy.sin
about: The sine of each element.
accuracy: 2 ulp
signature: "(x: tensor, dtype: dtype = None)"
op: numpy_trigonometric
with: {function: "'ops.sin'"}
promote: none
dtype_argument: last
examples:
- mnp.sin(Tensor([0, 0.5, -0.25], ms.float32))
- mnp.sin(Tensor([0, 1], ms.int8))
