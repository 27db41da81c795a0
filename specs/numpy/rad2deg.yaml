api: numpy.rad2deg
about: Each angle in radians converted to degrees.
accuracy: ieee
gradient: true
like: numpy.deg2rad
op: numpy_degrees
example: mnp.rad2deg(Tensor([1, 2, 4], ms.float32))
