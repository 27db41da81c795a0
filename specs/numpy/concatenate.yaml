api: numpy.concatenate
about: Some tensors joined along an axis that they have.
gradient: true
signature: "(arrays: tuple[tensor] | list[tensor] | tensor, axis: int | None = 0)"
op: numpy_concatenate
promote: none
example: mnp.concatenate((Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32)))
