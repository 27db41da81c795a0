api: ops.div
about: The quotient of two operands, element by element, rounded as `rounding_mode` says.
accuracy: ieee
gradient: true
overloads:
  plain:
    like: ops.add
    signature: "(input: tensor | number, other: tensor | number, *, rounding_mode: None = None)"
    binder: operator
    op: divide
    ignore: [rounding_mode]
    dtypes: all - bool - bfloat16
  rounded:
    signature: "(input: tensor | number, other: tensor | number, *, rounding_mode: any)"
    binder: operator
    op: divide_rounded
    dtypes: all - bool - bfloat16
    refuses:
    - two-numbers
    - when: {dtype: int16 + int64 + uint16 + uint32 + uint64 + complex, args: {rounding_mode: {equals: "'trunc'"}}}
      fault: dtype
      why: truncation does not take this dtype
changes:
- release: 2.3
  summary: Integers and bools now give a float32 quotient, not a truncated integer.
  source: core/ops/ops_func_impl/div.cc
  update: {plain: {dtypes: all - bfloat16, cast: {ints + bool: float64}, result: {ints + bool: float32}}}
- release: 2.3
  summary: "`rounding_mode='trunc'` refuses float16."
  source: function/math_func.py
  update:
    rounded:
      refuses:
      - when: {dtype: all - int8 - int32 - uint8 - float32 - float64, args: {rounding_mode: {equals: "'trunc'"}}}
        fault: dtype
        why: truncation does not take this dtype
      - floor-of-bool-or-bfloat16
- release: 2.9
  summary: A tensor of rank 0 no longer widens the result within its category, so float16 over a float32 of rank 0 is float16.
  update:
    plain: {result: {ints + bool: float32, all: dimensioned}, with: {narrow: first}}
    rounded: {result: {all: dimensioned}, with: {narrow: first}}
- release: 2.9
  summary: A number counts as an int64 or float32 tensor of rank 0, so it keeps its value and widens another tensor of rank 0.
  scalars: tensor
- release: 2.9
  summary: bfloat16 works, but complex, uint16, uint32 and uint64 operands are no longer promoted.
  update:
    plain:
      dtypes: all
      refuses: [wide-unsigned-with-bool, complex-with-real, number-to-complex-or-wide-unsigned, result-to-bfloat16]
- release: 2.9
  summary: Both rounding modes take every real dtype and bool, but `'floor'` fails for many pairs of a tensor and a number.
  update:
    rounded:
      dtypes: all
      refuses:
      - when: {dtype: complex, args: {rounding_mode: {equals: "'trunc'"}}}
        fault: dtype
        why: truncation does not take this dtype
      - wide-unsigned-with-bool
      - when: {dtype: complex, mixed: true, args: {rounding_mode: {equals: "'floor'"}}}
        fault: no_kernel
        why: complex combines only with itself
      - number-to-complex-or-wide-unsigned
      - when: {args: {x: {dtype: int16 + int32, rank: 1..}, y: {is: int | np.int}, rounding_mode: {equals: "'floor'"}}}
        fault: no_kernel
        why: the floor does not convert this number
      - when: {args: {x: {dtype: float16, rank: 1..}, y: {is: float | np.float}, rounding_mode: {equals: "'floor'"}}}
        fault: no_kernel
        why: the floor does not convert this number
      - when: {args: {y: {dtype: int16 + int32, rank: 1..}, x: {is: int | np.int}, rounding_mode: {equals: "'floor'"}}}
        fault: no_kernel
        why: the floor does not convert this number
      - when: {args: {y: {dtype: float16, rank: 1..}, x: {is: float | np.float}, rounding_mode: {equals: "'floor'"}}}
        fault: no_kernel
        why: the floor does not convert this number
      - result-to-bfloat16
- release: 2.5
  when: graph
  before: 2.9
  summary: In graph mode `rounding_mode='trunc'` takes int16, int64 and float16.
  source: ccsrc/backend/common/expander/fallback/math_ops.cc
  update:
    rounded:
      dtypes: all
      refuses:
      - when: {dtype: bool + uint16 + uint32 + uint64 + bfloat16 + complex, args: {rounding_mode: {equals: "'trunc'"}}}
        fault: dtype
        raises: RuntimeError
        why: truncation does not take this dtype
      - floor-of-bool-or-bfloat16
- release: 2.6
  when: graph
  summary: The compiler divides two Python ints itself, which gives float64.
  add:
    folded:
      signature: "(input: bool | int, other: bool | int, *, rounding_mode: None = None)"
      op: divide
      ignore: [rounding_mode]
      cast: {all: float64}
  order: [folded]
examples:
- ops.div(2, 3)
- ops.div(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
- ops.div(Tensor([7, -3], ms.int32), 2, rounding_mode='floor')
- ops.div(Tensor([100], ms.uint8), 300)
