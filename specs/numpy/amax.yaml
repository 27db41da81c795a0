api: numpy.amax
about: The greatest element over some axes.
accuracy: equal
gradient: true
signature: >-
  (a: tensor, axis: ints = None, keepdims: bool = False, initial: number | tensor = None, where: tensor | bool | tuple |
  list | None = True)
op: numpy_extreme
promote: none
example: mnp.amax(Tensor([[1, 5], [4, 2]], ms.float32), 0)
