api: numpy.hstack
about: Some tensors joined along the second axis, or vectors end to end.
gradient: true
like: numpy.vstack
with: {direction: horizontal}
example: mnp.hstack((Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32)))
