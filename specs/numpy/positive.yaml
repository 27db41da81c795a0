api: numpy.positive
about: The same elements, with their signs unchanged.
gradient: true
like: Tensor.neg
signature: "(a: tensor, dtype: dtype = None)"
op: positive
dtype_argument: last
example: mnp.positive(Tensor([1], ms.uint8))
