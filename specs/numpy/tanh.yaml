api: numpy.tanh
about: The hyperbolic tangent of each element.
accuracy: 4 ulp
gradient: true
like: numpy.sin
with: {function: "'ops.tanh'"}
example: mnp.tanh(Tensor([0, 0.5, -0.25], ms.float32))
