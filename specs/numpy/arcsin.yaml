api: numpy.arcsin
about: The inverse sine of each element.
accuracy: 2 ulp
gradient: true
like: numpy.sin
with: {function: "'ops.asin'"}
example: mnp.arcsin(Tensor([0, 0.5, -0.25], ms.float32))
