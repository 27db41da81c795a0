api: numpy.column_stack
about: Some tensors joined along the second axis, where a vector is a column.
gradient: true
like: numpy.vstack
with: {direction: columns}
example: mnp.column_stack((Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32)))
