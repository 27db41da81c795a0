api: numpy.array_str
like: Tensor.__str__
signature: "(a: tensor)"
example: mnp.array_str(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
