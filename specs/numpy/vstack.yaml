api: numpy.vstack
about: Some tensors joined along the first axis, where a vector is a row.
gradient: true
signature: "(tup: tuple[tensor] | list[tensor] | tensor)"
op: numpy_stack_towards
with: {direction: vertical}
promote: none
example: mnp.vstack((Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32)))
