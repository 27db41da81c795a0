api: ops.MaskedFill
form: class
gradient: true
like: ops.masked_fill
signature: "(input_x: tensor, mask: tensor, value: tensor | number, /)"
binder: operator
refuses:
- empty-for-the-kernel
- {when: {dtype: all - floats, args: {value: {is: float}}}, fault: mixed, why: a float needs a float tensor}
- {when: {args: {value: {is: int | bool | np.int | np.bool}}}, fault: mixed, why: a number must be a float}
changes:
- release: 2.3
  summary: The value may be a Python int or bool.
  source: core/ops/ops_def/masked_fill_op.yaml
  refuses: [empty-for-the-kernel]
- {release: 2.7, summary: The tensor may be empty., refuses: []}
example: ops.MaskedFill()(Tensor([4, 5], ms.float32), Tensor([True, False]), Tensor(0, ms.float32))
