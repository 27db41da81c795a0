api: numpy.arctan
about: The inverse tangent of each element.
accuracy: 2 ulp
gradient: true
like: numpy.sin
with: {function: "'ops.atan'"}
example: mnp.arctan(Tensor([0, 0.5, -0.25], ms.float32))
