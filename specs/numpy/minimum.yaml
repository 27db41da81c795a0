api: numpy.minimum
about: The lesser of each pair of elements, or NaN if either is.
accuracy: equal
gradient: true
like: numpy.maximum
with: {function: "'ops.minimum'"}
example: mnp.minimum(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
