api: numpy.correlate
about: The sums of products of two vectors as one slides along the other.
accuracy: 2 ulp + sum
gradient: true
overload: signals
signature: "(a: tensor | number | tuple | list, v: tensor | number | tuple | list, mode: str = 'valid')"
op: correlate
promote: numpy
scalars: tensor
literal_ints: int32
dtypes: all - complex
cast: {all - float16: float32}
refuses:
- when: {dtype: float16, args: {a: {len: 2..}, v: {len: 2..}, mode: {equals: "'same' | 'full'"}}}
  fault: mixed
  why: the padding is float32, which does not join float16
changes:
- release: 2.3
  summary: >-
    An operator replaces the convolution. float64 and int64 give float64, not float32, and complex numbers work. The
    operands must have one dtype that is not bool or unsigned, and a list that starts with an int loses its fractions.
  source: numpy/math_ops.py
  rows: [2.3/numpy-correlate-kernel, 2.3/numpy-correlate-same-dtype, 2.3/numpy-correlate-lists]
  signature: "(a: tensor | tuple | list, v: tensor | tuple | list, mode: str = 'valid')"
  op: correlate_alike
  promote: none
  dtypes: signed + floats + complex - bfloat16
  cast: {}
  result: {int8 + int16 + int32: float32}
  refuses: []
examples:
- mnp.correlate([1, 2, 3], [0, 1, 0.5])
- mnp.correlate(Tensor([1, 2], ms.float64), Tensor([3, 4], ms.float64), 'full')
- mnp.correlate(Tensor([1, 2], ms.int32), Tensor([3.0]))
