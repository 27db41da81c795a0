api: numpy.arcsinh
about: The inverse hyperbolic sine of each element.
accuracy: 3 ulp
gradient: true
like: numpy.sin
with: {function: "'ops.asinh'"}
example: mnp.arcsinh(Tensor([0, 0.5, -0.25], ms.float32))
