api: mint.remainder
examples:
  - "mint.remainder(Tensor([7, -3], ms.int32), 2)"
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain:
        signature: "(input: tensor | number, other: tensor | number)"
        binder: operator
        kernel: floor_modulo
        dtypes: real
        no_kernel: real
        refuses:
          - when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}
            fault: binding
            why: one operand must be a tensor

  - release: "2.5.0"
    summary: It works on the CPU.
    source: v2.5.0 mindspore/ops/api_def/remainder.yaml
    add:
      plain:
        like: ops.remainder
        refuses:
          - when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}
            fault: binding
            why: one operand must be a tensor

  - release: "2.5.0"
    when: graph
    before: "2.7.0"
    summary: In graph mode it has no CPU kernel.
    update:
      plain: {no_kernel: all}

  - release: "2.7.0"
    when: graph
    summary: In graph mode it runs `%`, which rounds once.
    add:
      plain:
        like: ops.floor_mod
        signature: "(input: tensor | number, other: tensor | number)"
        binder: operator
        refuses:
          - when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}
            fault: binding
            why: one operand must be a tensor

  - release: "2.5.0"
    when: ascend
    summary: Ascend has an operator for it, which rounds once.
    source: v2.5.0 mindspore/ops/api_def/remainder.yaml
    update:
      plain: {kernel: floor_modulo}
