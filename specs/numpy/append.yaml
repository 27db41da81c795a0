api: numpy.append
about: Two tensors joined along an axis, or by default flattened and joined.
gradient: true
signature: "(arr: tensor, values: tensor, axis: int = None)"
op: numpy_append
promote: none
example: mnp.append(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
