api: numpy.inner
about: The sums of products over the last axis of each factor.
accuracy: 2 ulp + sum
gradient: true
signature: "(a: tensor, b: tensor)"
op: numpy_inner
promote: none
example: mnp.inner(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
