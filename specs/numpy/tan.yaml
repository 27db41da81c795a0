api: numpy.tan
about: The tangent of each element.
accuracy: 3 ulp
gradient: true
like: numpy.sin
with: {function: "'ops.tan'"}
example: mnp.tan(Tensor([0, 0.5, -0.25], ms.float32))
