api: numpy.triu_indices_from
about: The rows and the columns of a matrix's elements on and above a diagonal.
like: numpy.tril_indices_from
with: {side: upper}
example: mnp.triu_indices_from(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
