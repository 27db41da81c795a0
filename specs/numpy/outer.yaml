api: numpy.outer
about: The product of every element of one factor with every element of another, as a matrix.
accuracy: 2 ulp + sum
gradient: true
like: numpy.inner
op: numpy_outer
example: mnp.outer(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
