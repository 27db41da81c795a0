api: ops.fmod
examples:
  - "ops.fmod(Tensor([7, -3], ms.int32), 2)"
  - "ops.fmod(Tensor([7.0], ms.float16), 2)"
overloads:
  plain:
    signature: "(input: tensor | number, other: tensor | number)"
    binder: operator
    kernel: rest_of_truncated_division
    dtypes: int8 + int32 + uint8 + floats - bfloat16
    refuses:
      - {when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}, fault: binding, why: one operand must be a tensor}
changes:
  - release: "2.9.0"
    summary: Every real dtype and bool work.
    update:
      plain: {dtypes: real + bool}
