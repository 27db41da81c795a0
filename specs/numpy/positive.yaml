api: numpy.positive
overloads:
  plain:
    like: Tensor.neg
    signature: "(a: tensor, dtype: dtype = None)"
    kernel: positive
    dtype_argument: last
examples:
  - "mnp.positive(Tensor([1], ms.uint8))"
