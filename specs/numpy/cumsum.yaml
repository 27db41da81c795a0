api: numpy.cumsum
about: The running sums along an axis.
accuracy: 1 ulp + sum
gradient: true
overloads: {along-axis: {signature: "(a: tensor, axis: int = None, dtype: dtype | str | type = None)", op: numpy_cumsum}}
example: mnp.cumsum(Tensor([[1, 2], [3, 4]], ms.int8))
