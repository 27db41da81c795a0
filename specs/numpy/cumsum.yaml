api: numpy.cumsum
accuracy: 1 ulp + sum
examples:
  - "mnp.cumsum(Tensor([[1, 2], [3, 4]], ms.int8))"
overloads:
  along-axis:
    signature: "(a: tensor, axis: int = None, dtype: dtype = None)"
    kernel: numpy_cumsum
