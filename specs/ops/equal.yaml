api: ops.equal
examples:
  - "ops.equal(Tensor([7, -3], ms.int32), 7)"
  - "ops.equal(Tensor([44], ms.int8), 300)"
overloads:
  plain:
    like: ops.add
    kernel: compare
    with: {relation: equal}
    dtypes: all - uint64 - bfloat16
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: uint64 works.
    update:
      plain: {dtypes: all - bfloat16}

  - release: "2.9.0"
    summary: >-
      A number is no longer rounded to the tensor's dtype and cannot come first, and bfloat16, uint16, uint32 and uint64
      are no longer promoted.
    update:
      plain:
        signature: "(input: tensor, other: tensor | number)"
        binder: operator
        scalars: tensor
        refuses:
          - when: {dtype: uint16 + uint32 + uint64, mixed: true}
            fault: mixed
            why: bool does not combine with this dtype
          - when: {args: {x: {dtype: uint16 + uint32 + uint64}, y: {is_not: tensor}}}
            fault: no_kernel
            raises: TypeError
            why: a number is not converted to this dtype
          - {when: {args: {x: {dtype: bfloat16}}}, fault: no_kernel, raises: TypeError, why: bfloat16 is not converted}
          - {when: {args: {y: {dtype: bfloat16}}}, fault: no_kernel, raises: TypeError, why: bfloat16 is not converted}
