api: numpy.deg2rad
about: Each angle in degrees converted to radians.
accuracy: ieee
gradient: true
signature: "(x: tensor, dtype: dtype = None)"
op: numpy_radians
promote: none
dtype_argument: last
example: mnp.deg2rad(Tensor([0, 90, 120], ms.float32))
