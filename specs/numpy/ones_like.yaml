api: numpy.ones_like
about: A tensor of ones, by default with the shape and dtype of another.
gradient: true
like: numpy.zeros_like
with: {function: "'numpy.ones'"}
example: mnp.ones_like(Tensor([1, 2, 4], ms.float32))
