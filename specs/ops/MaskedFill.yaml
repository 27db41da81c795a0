api: ops.MaskedFill
form: class
like: ops.masked_fill
signature: "(input_x: tensor, mask: tensor, value: tensor | number, /)"
binder: operator
refuses:
- empty-for-the-kernel
- {when: {dtype: all - floats, args: {value: {is: float}}}, fault: mixed, why: a float needs a float tensor}
- when: {dtype: all - int64, args: {value: {is: int, is_not: bool}}}
  fault: mixed
  why: an int needs an int64 tensor
- {when: {dtype: all - bool, args: {value: {is: bool}}}, fault: mixed, why: a bool needs a bool tensor}
changes:
- {release: 2.7, summary: The tensor may be empty., refuses: []}
example: ops.MaskedFill()(Tensor([4, 5], ms.float32), Tensor([True, False]), Tensor(0, ms.float32))
