api: ops.mul
about: The product of two operands, element by element.
accuracy: ieee
gradient: true
like: ops.add
op: multiply
dtypes: all - bool - bfloat16
changes:
- release: 2.3
  summary: Two bool operands work.
  source: core/ops/ops_func_impl/mul.cc
  dtypes: all - bfloat16
- release: 2.8
  summary: A tensor of rank 0 no longer widens the result within its category, so float16 times a float32 of rank 0 is float16.
  result: {all: dimensioned}
  with: {narrow: first}
- release: 2.8
  summary: A number counts as an int64 or float32 tensor of rank 0, so it keeps its value and widens another tensor of rank 0.
  scalars: tensor
- release: 2.8
  summary: Complex, bfloat16, uint16, uint32 and uint64 operands are no longer promoted, so both must have one dtype.
  refuses:
  - wide-unsigned-with-bool
  - complex-with-real
  - number-to-complex-or-wide-unsigned
  - bfloat16-operand
  - result-to-8-bits
- release: 2.9
  summary: bfloat16 works, except with a float of rank 0.
  dtypes: all
  refuses:
  - wide-unsigned-with-bool
  - complex-with-real
  - number-to-complex-or-wide-unsigned
  - result-to-bfloat16
  - result-to-8-bits
examples:
- ops.mul(Tensor([7, -3], ms.int32), 2)
- ops.mul(Tensor([True, False]), Tensor([True, False]))
- ops.mul(Tensor([7.0], ms.float16), 0.1)
