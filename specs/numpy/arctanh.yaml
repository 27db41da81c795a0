api: numpy.arctanh
about: The inverse hyperbolic tangent of each element.
accuracy: 3 ulp
gradient: true
like: numpy.sin
with: {function: "'ops.atanh'"}
example: mnp.arctanh(Tensor([0, 0.5, -0.25], ms.float32))
