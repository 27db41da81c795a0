api: numpy.arccosh
about: The inverse hyperbolic cosine of each element.
accuracy: 3 ulp
gradient: true
like: numpy.sin
with: {function: "'ops.acosh'"}
example: mnp.arccosh(Tensor([1, 2, 4], ms.float32))
