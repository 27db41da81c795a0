api: ops.mul
accuracy: ieee
examples:
  - "ops.mul(Tensor([7, -3], ms.int32), 2)"
  - "ops.mul(Tensor([True, False]), Tensor([True, False]))"
  - "ops.mul(Tensor([7.0], ms.float16), 0.1)"
overloads:
  plain:
    like: ops.add
    kernel: multiply
    dtypes: all - bool - bfloat16
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: Two bool operands work.
    update:
      plain: {dtypes: all - bfloat16}

  - release: "2.8.0"
    summary: >-
      A tensor of rank 0 no longer widens the result within its category, so float16 times a float32 of rank 0 is
      float16.
    update:
      plain: {result: {all: dimensioned}, with: {narrow: first}}

  - release: "2.8.0"
    summary: >-
      A number counts as an int64 or float32 tensor of rank 0, so it keeps its value and widens another tensor of rank
      0.
    update:
      plain: {scalars: tensor}

  - release: "2.8.0"
    summary: Complex, bfloat16, uint16, uint32 and uint64 operands are no longer promoted, so both must have one dtype.
    update:
      plain:
        refuses:
          - when: {dtype: uint16 + uint32 + uint64, mixed: true}
            fault: mixed
            why: bool does not combine with this dtype
          - when: {dtype: complex, mixed: true}
            fault: no_kernel
            raises: TypeError
            why: complex combines only with itself
          - when: {args: {x: {dtype: complex + uint16 + uint32 + uint64}, y: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype
          - when: {args: {y: {dtype: complex + uint16 + uint32 + uint64}, x: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype
          - {when: {args: {x: {dtype: bfloat16}}}, fault: no_kernel, raises: TypeError, why: bfloat16 is not converted}
          - {when: {args: {y: {dtype: bfloat16}}}, fault: no_kernel, raises: TypeError, why: bfloat16 is not converted}
          - when: {dtype: int16 + int32, args: {x: {dtype: int8 + uint8, rank: 1..}, y: {rank: 0}}}
            fault: no_kernel
            raises: TypeError
            why: the result is not converted to 8 bits
          - when: {dtype: int16 + int32, args: {y: {dtype: int8 + uint8, rank: 1..}, x: {rank: 0}}}
            fault: no_kernel
            raises: TypeError
            why: the result is not converted to 8 bits

  - release: "2.9.0"
    summary: bfloat16 works, except with a float of rank 0.
    update:
      plain:
        dtypes: all
        refuses:
          - when: {dtype: uint16 + uint32 + uint64, mixed: true}
            fault: mixed
            why: bool does not combine with this dtype
          - when: {dtype: complex, mixed: true}
            fault: no_kernel
            raises: TypeError
            why: complex combines only with itself
          - when: {args: {x: {dtype: complex + uint16 + uint32 + uint64}, y: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype
          - when: {args: {y: {dtype: complex + uint16 + uint32 + uint64}, x: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype
          - when: {dtype: float32 + float64, args: {x: {dtype: bfloat16, rank: 1..}, y: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: the result is not converted to bfloat16
          - when: {dtype: float32 + float64, args: {x: {dtype: bfloat16, rank: 1..}, y: {rank: 0}}}
            fault: no_kernel
            raises: TypeError
            why: the result is not converted to bfloat16
          - when: {dtype: float32 + float64, args: {y: {dtype: bfloat16, rank: 1..}, x: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: the result is not converted to bfloat16
          - when: {dtype: float32 + float64, args: {y: {dtype: bfloat16, rank: 1..}, x: {rank: 0}}}
            fault: no_kernel
            raises: TypeError
            why: the result is not converted to bfloat16
          - when: {dtype: int16 + int32, args: {x: {dtype: int8 + uint8, rank: 1..}, y: {rank: 0}}}
            fault: no_kernel
            raises: TypeError
            why: the result is not converted to 8 bits
          - when: {dtype: int16 + int32, args: {y: {dtype: int8 + uint8, rank: 1..}, x: {rank: 0}}}
            fault: no_kernel
            raises: TypeError
            why: the result is not converted to 8 bits
