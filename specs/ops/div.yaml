api: ops.div
overloads:
  plain:
    like: ops.add
    signature: "(input: tensor | number, other: tensor | number, *, rounding_mode: None = None)"
    binder: operator
    kernel: divide
    ignore: [rounding_mode]
    dtypes: all - bool - bfloat16
  rounded:
    signature: "(input: tensor | number, other: tensor | number, *, rounding_mode: any)"
    binder: operator
    kernel: divide_rounded
    dtypes: all - bool - bfloat16
    refuses:
      - {when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}, fault: binding, why: one operand must be a tensor}
      - when: {dtype: int16 + int64 + uint16 + uint32 + uint64 + complex, args: {rounding_mode: {equals: "'trunc'"}}}
        fault: dtype
        why: truncation does not take this dtype
changes:
  - release: "2.3.0"
    summary: Integers and bools now give a float32 quotient, not a truncated integer.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/div.cc
    update:
      plain: {dtypes: all - bfloat16, cast: {ints + bool: float32}}

  - release: "2.5.0"
    after: "2.0.0"
    summary: >-
      `rounding_mode='trunc'` refuses float16.
    update:
      rounded:
        refuses:
          - when: {dtype: all - int8 - int32 - uint8 - float32 - float64, args: {rounding_mode: {equals: "'trunc'"}}}
            fault: dtype
            why: truncation does not take this dtype
          - when: {dtype: bool + bfloat16, args: {rounding_mode: {equals: "'floor'"}}}
            fault: dtype
            raises: RuntimeError
            why: the floor does not take this dtype

  - release: "2.9.0"
    summary: >-
      A number keeps its value when it meets an integer tensor, bfloat16 works, and complex operands are no longer
      promoted.
    update:
      plain:
        promote: tabled-quotient
        dtypes: all
        refuses:
          - when: {dtype: uint16 + uint32 + uint64, mixed: true}
            fault: mixed
            why: bool does not combine with this dtype
          - when: {dtype: complex, mixed: true}
            fault: no_kernel
            raises: TypeError
            why: complex combines only with itself
          - when: {dtype: complex, args: {x: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype
          - when: {dtype: complex, args: {y: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype

  - release: "2.9.0"
    summary: Both rounding modes take every real dtype and bool.
    update:
      rounded:
        dtypes: all
        refuses:
          - when: {dtype: complex, args: {rounding_mode: {equals: "'trunc'"}}}
            fault: dtype
            why: truncation does not take this dtype
