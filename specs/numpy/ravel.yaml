api: numpy.ravel
gradient: true
like: Tensor.ravel
signature: "(x: tensor)"
example: mnp.ravel(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
