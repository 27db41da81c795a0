api: numpy.positive
like: Tensor.neg
signature: "(a: tensor, dtype: dtype = None)"
op: positive
dtype_argument: last
example: mnp.positive(Tensor([1], ms.uint8))
