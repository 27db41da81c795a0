api: numpy.sinh
about: The hyperbolic sine of each element.
accuracy: 3 ulp
gradient: true
like: numpy.sin
with: {function: "'ops.sinh'"}
example: mnp.sinh(Tensor([0, 0.5, -0.25], ms.float32))
