api: numpy.dot
about: The sums of products over the last axis of one factor and the last but one of another.
accuracy: 2 ulp + sum
gradient: true
like: numpy.inner
op: numpy_dot
example: mnp.dot(Tensor([[1, 5], [4, 2]], ms.float32), Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
