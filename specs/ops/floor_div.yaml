api: ops.floor_div
examples:
  - "ops.floor_div(Tensor([7, -3], ms.int32), 2)"
  - "ops.floor_div(Tensor([True, False]), True)"
overloads:
  plain:
    like: ops.add
    signature: "(x: tensor | number, y: tensor | number)"
    binder: operator
    kernel: floor_divide
    dtypes: all - bool - bfloat16
changes:
  - release: "2.9.0"
    summary: bool and bfloat16 work.
    update:
      plain: {dtypes: all}
