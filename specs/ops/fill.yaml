api: ops.fill
about: A tensor of a shape, with one value throughout.
gradient: true
signature: "(type: dtype, shape: tuple[int | np.int] | tensor, value: number | tensor)"
op: full
with: {dtype: type, empty: vectors}
no_kernel: bfloat16
errors: {no_kernel: TypeError}
constant: [value]
changes:
- {release: 2.2, summary: Axes of length 0 are accepted., source: function/array_func.py, with: {empty: any}}
- release: 2.2
  summary: The value may be a complex number or a NumPy scalar, and the shape an empty list.
  source: function/array_func.py
  signature: "(type: dtype, shape: tuple[int | np.int] | list | tensor, value: number | complex | np.int | np.float | tensor)"
  refuses:
  - {when: {args: {shape: {is: list, len: 1..}}}, fault: binding, why: the shape must be a tuple}
- release: 2.2
  summary: A tensor that is the value gets its gradient, where it got zero.
  source: function/array_func.py
  constant: []
examples:
- ops.fill(ms.float32, (0, 2), 1)
- ops.fill(ms.int8, [], 3)
