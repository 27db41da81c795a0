api: numpy.squeeze
like: Tensor.squeeze
signature: "(a: tensor, axis: ints = None)"
example: mnp.squeeze(Tensor([[1], [2]], ms.float32))
