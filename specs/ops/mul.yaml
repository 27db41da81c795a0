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
          - when: {dtype: complex + uint16 + uint32 + uint64, args: {x: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype
          - when: {dtype: complex + uint16 + uint32 + uint64, args: {y: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype
          - {when: {args: {x: {dtype: bfloat16}}}, fault: no_kernel, raises: TypeError, why: bfloat16 is not converted}
          - {when: {args: {y: {dtype: bfloat16}}}, fault: no_kernel, raises: TypeError, why: bfloat16 is not converted}

  - release: "2.8.0"
    summary: A Python float is no longer rounded to float16 before it multiplies a float16 tensor.
    update:
      plain: {scalars: unrounded, cast: {float16: float32}, result: {float16: float16}}

  - release: "2.9.0"
    summary: bfloat16 works, except with a Python float.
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
          - when: {dtype: complex + uint16 + uint32 + uint64, args: {x: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype
          - when: {dtype: complex + uint16 + uint32 + uint64, args: {y: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype
          - when: {dtype: bfloat16, args: {x: {is: float | np.float}}}
            fault: no_kernel
            raises: TypeError
            why: a float is not converted to bfloat16
          - when: {dtype: bfloat16, args: {y: {is: float | np.float}}}
            fault: no_kernel
            raises: TypeError
            why: a float is not converted to bfloat16
