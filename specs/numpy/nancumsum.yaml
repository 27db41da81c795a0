api: numpy.nancumsum
about: The running sums along an axis, where NaN counts as zero.
accuracy: 1 ulp + sum
gradient: true
signature: "(a: tensor, axis: int | np.int | tensor = None, dtype: dtype = None)"
op: numpy_nancumsum
promote: none
dtype_argument: last
example: mnp.nancumsum(Tensor([[1, nan], [4, 2]], ms.float32))
