api: numpy.arccos
about: The inverse cosine of each element.
accuracy: 2 ulp
gradient: true
like: numpy.sin
signature: "(input: tensor, dtype: dtype = None)"
with: {function: "'ops.acos'"}
example: mnp.arccos(Tensor([0, 0.5, -0.25], ms.float32))
