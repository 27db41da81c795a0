api: numpy.choose
about: At each position, the element of the choice that an index names.
gradient: true
signature: "(a: tensor | number | tuple | list, choices: tensor | tuple | list, mode: str = 'clip')"
op: numpy_choose
dtypes: all
example: mnp.choose([1, 0, 1], (Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32)))
