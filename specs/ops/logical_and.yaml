api: ops.logical_and
examples:
  - "ops.logical_and(Tensor([True, False]), True)"
  - "ops.logical_and(Tensor([1.5, -4.0]), Tensor([2, 2], ms.int32))"
overloads:
  plain:
    signature: "(input: tensor | bool | np.bool, other: tensor | bool | np.bool)"
    kernel: logical
    with: {connective: and}
    promote: none
    dtypes: real + bool - bfloat16
    requires: {y: real + bool - bfloat16}
    refuses:
      - {when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}, fault: binding, why: one operand must be a tensor}
changes:
  - release: "2.3.0"
    summary: >-
      Operands are promoted instead of cast to bool, so complex ones work, and uint16, uint32 and uint64 no longer mix
      with other dtypes.
    source: v2.3.0 mindspore/python/mindspore/ops/function/math_func.py
    update:
      plain:
        signature: "(input: tensor | bool, other: tensor | bool)"
        promote: release
        dtypes: all - bfloat16
        requires: {}
        refuses: []
