api: ops.unique_with_pad
about: The distinct elements, padded to the length of the input, and where each element is among them.
gradient: true
signature: "(x: tensor, pad_num: tensor | int | float | np.int | np.float)"
op: unique_padded
dtypes: int32 + int64 + float32
promote: first
refuses:
- empty
- when: {dtype: ints, args: {padding: {is: tensor, dtype: all - int16 - int32 - int64}}}
  fault: mixed
  why: only a signed integer of 16 bits or more pads integers
- when: {dtype: floats, args: {padding: {is: tensor, dtype: all - float16 - float32 - float64}}}
  fault: mixed
  why: only a float pads floats
- {when: {dtype: floats, args: {padding: {is: int | np.int}}}, fault: mixed, why: an int does not pad floats}
- {when: {dtype: ints, args: {padding: {is: float | np.float}}}, fault: mixed, why: a float does not pad integers}
backward: raises
example: ops.unique_with_pad(Tensor([1, 1, 2, 1], ms.float32), Tensor(0, ms.float32))
