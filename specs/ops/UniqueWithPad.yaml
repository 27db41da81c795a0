api: ops.UniqueWithPad
form: class
gradient: true
like: ops.unique_with_pad
signature: "(x: tensor, pad_num: tensor | int | float | np.int | np.float, /)"
refuses:
- empty
- when: {dtype: ints, args: {padding: {is: tensor, dtype: all - int16 - int32 - int64}}}
  fault: mixed
  why: only a signed integer of 16 bits or more pads integers
- when: {dtype: floats, args: {padding: {is: tensor, dtype: all - float16 - float32 - float64}}}
  fault: mixed
  why: only a float other than bfloat16 pads floats
- {when: {dtype: floats, args: {padding: {is: int | np.int}}}, fault: undefined, why: only some calls convert an int}
- {when: {dtype: ints, args: {padding: {is: float | np.float}}}, fault: mixed, why: a float does not pad integers}
example: ops.UniqueWithPad()(Tensor([1, 1, 2], ms.int32), 0)
