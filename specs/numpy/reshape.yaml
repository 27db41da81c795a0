api: numpy.reshape
gradient: true
like: Tensor.reshape
signature: "(x: tensor, new_shape: ints | tensor)"
binder: operator
example: mnp.reshape(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (3, -1))
