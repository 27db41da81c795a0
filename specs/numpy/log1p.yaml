api: numpy.log1p
about: The natural logarithm of 1 plus each element.
accuracy: 2 ulp
gradient: true
overload: plain
op: log1p
signature: "(x: tensor | number | list | tuple, dtype: dtype = None)"
dtypes: floats - bfloat16
refuses:
- {when: {dtype: complex}, fault: mixed, raises: AttributeError, why: a complex tensor and 1 do not combine}
literal_ints: int32
dtype_argument: last
changes:
- release: 2.3
  summary: It takes complex input.
  source: ccsrc/utils/convert_utils.cc
  dtypes: floats + complex - bfloat16
  refuses: []
examples:
- mnp.log1p(Tensor([0.25, 0.5, 1.0], ms.float32))
- mnp.log1p(Tensor([3 - 4j], ms.complex64))
