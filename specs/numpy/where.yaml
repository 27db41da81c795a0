api: numpy.where
overloads:
  choose:
    signature: "(condition: tensor | bool | list | tuple, x: tensor | number | list | tuple, y: tensor | number | list | tuple)"
    kernel: where
    promote: numpy
    scalars: tensor
    literal_ints: int32
    dtypes: all - bfloat16
examples:
  - "mnp.where(Tensor([True, False, True]), 1, 2)"
