api: numpy.copy
about: A copy of a tensor, or a tensor from Python data.
gradient: true
signature: "(a: tensor | number | tuple | list)"
op: numpy_copy
example: mnp.copy(Tensor([1, 2, 4], ms.float32))
