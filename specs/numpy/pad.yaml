api: numpy.pad
about: The tensor extended at both ends of each axis.
accuracy: 2 ulp + sum
gradient: true
signature: >-
  (arr: tensor | number | tuple | list, pad_width: int | tuple | list, mode: any = 'constant', stat_length: any = None,
  constant_values: any = 0, end_values: any = 0, reflect_type: str = 'even')
op: numpy_pad
promote: none
scalars: tensor
literal_ints: int32
refuses:
- when: {empty: true, args: {mode: {equals: "'maximum' | 'minimum' | 'mean'"}}}
  fault: undefined
  why: a reduction over no elements starts from whatever is in memory
examples:
- mnp.pad(Tensor([1, 2, 4], ms.float32), (1, 2))
- mnp.pad(Tensor([1, 2, 4], ms.float32), 2, 'reflect', reflect_type='odd')
