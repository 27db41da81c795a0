api: numpy.arctan2
about: The angle of each point, given its ordinate and then its abscissa.
accuracy: 1 ulp
gradient: true
signature: "(x1: tensor, x2: tensor, dtype: dtype = None)"
op: numpy_arctan2
promote: none
dtype_argument: last
example: mnp.arctan2(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
