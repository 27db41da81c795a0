api: numpy.trace
about: The sum along a diagonal of the planes of two axes.
accuracy: 1 ulp + sum
gradient: true
signature: >-
  (a: tensor, offset: int | np.int | tensor = 0, axis1: int | np.int | tensor = 0, axis2: int | np.int | tensor = 1,
  dtype: dtype = None)
op: numpy_trace
promote: none
dtype_argument: last
refuses:
- {when: {args: {axis2: {is: tensor}}}, fault: undefined, why: whether it takes such an argument depends on its value}
- {when: {args: {axis1: {is: tensor}}}, fault: undefined, why: whether it takes such an argument depends on its value}
changes:
- release: 2.4
  summary: An axis that is a tensor is treated alike whatever it holds.
  source: common/tensor.py
  refuses: []
example: mnp.trace(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
