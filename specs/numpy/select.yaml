api: numpy.select
about: At each position, the element of the first choice whose condition holds.
gradient: true
signature: >-
  (condlist: tensor | number | tuple | list, choicelist: tensor | number | tuple | list, default: number | np.int |
  np.float | tensor = 0)
op: numpy_select
example: mnp.select([[True, False, False], [True, True, False]], Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
