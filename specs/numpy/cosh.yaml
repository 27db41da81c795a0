api: numpy.cosh
about: The hyperbolic cosine of each element.
accuracy: 3 ulp
gradient: true
like: numpy.sin
with: {function: "'ops.cosh'"}
example: mnp.cosh(Tensor([0, 0.5, -0.25], ms.float32))
