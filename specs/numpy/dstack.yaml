api: numpy.dstack
about: Some tensors joined along the third axis.
gradient: true
like: numpy.vstack
with: {direction: depth}
example: mnp.dstack((Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32)))
