api: numpy.cos
about: The cosine of each element.
accuracy: 2 ulp
gradient: true
like: numpy.sin
with: {function: "'ops.cos'"}
example: mnp.cos(Tensor([0, 0.5, -0.25], ms.float32))
