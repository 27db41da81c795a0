api: numpy.argmin
overloads:
  by-axis: {like: numpy.argmax, with: {end: least}}
examples:
  - "mnp.argmin(Tensor([[1, 5], [4, 2]], ms.float32), 1)"
