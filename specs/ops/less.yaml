api: ops.less
examples:
  - "ops.less(Tensor([7, -3], ms.int32), 0)"
  - "ops.less(Tensor([100], ms.uint8), -1)"
overloads:
  plain:
    like: ops.add
    signature: "(x: tensor | number, y: tensor | number)"
    binder: operator
    kernel: compare
    with: {relation: less}
    dtypes: real + bool - bfloat16 - uint16 - uint32 - uint64
changes:
  - release: "2.2.0"
    summary: The parameters `x` and `y` are now `input` and `other`.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    portable: "less(x, y)"
    update:
      plain: {signature: "(input: tensor | number, other: tensor | number)", binder: operator}

  - release: "2.5.0"
    after: "2.0.0"
    summary: uint16, uint32 and uint64 work.
    update:
      plain: {dtypes: real + bool - bfloat16}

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
