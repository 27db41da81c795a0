api: ops.xlogy
gradient: true
like: ops.Xlogy
signature: "(input: tensor | number, other: tensor | number)"
binder: operator
dtypes: bool + floats + complex - bfloat16
cast: {bool: float32}
refuses:
- two-numbers
- {when: {dtype: bool, args: {x: {is_not: tensor}}}, fault: dtype, why: bools must both be tensors}
- {when: {dtype: bool, args: {y: {is_not: tensor}}}, fault: dtype, why: bools must both be tensors}
changes:
- release: 2.4
  summary: Both operands may be Python numbers.
  source: infer/xlogy.cc
  refuses:
  - {when: {dtype: bool, args: {x: {is_not: tensor}}}, fault: dtype, why: bools must both be tensors}
  - {when: {dtype: bool, args: {y: {is_not: tensor}}}, fault: dtype, why: bools must both be tensors}
- release: 2.6
  summary: A number first becomes a float32 tensor, so it can widen the result.
  update: {plain: {signature: "(input: tensor, other: tensor)", refuses: []}}
  add:
    number:
      like: plain
      signature: "(input: tensor | number, other: number)"
      scalars: tensor
      literal_ints: float32
      dtypes: all - uint16 - uint32 - uint64
      cast: {ints + bool + float16 + bfloat16: float32}
    number-first: {like: number, signature: "(input: number, other: tensor)"}
examples:
- ops.xlogy(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
- ops.xlogy(Tensor([2.0], ms.float16), 1.5)
