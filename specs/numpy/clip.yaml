api: numpy.clip
about: Each element kept between two bounds.
accuracy: equal
gradient: true
signature: >-
  (x: tensor | number | tuple | list, xmin: tensor | number | tuple | list | None, xmax: tensor | number | tuple | list
  | None, dtype: dtype = None)
op: numpy_clip
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.clip(Tensor([1, 2, 4], ms.float32), 2, 3)
