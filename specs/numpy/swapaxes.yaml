api: numpy.swapaxes
gradient: true
like: Tensor.swapaxes
signature: "(x: tensor, axis1: int, axis2: int)"
example: mnp.swapaxes(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 0, 1)
