api: ops.pow
accuracy: 2 ulp
examples:
  - "ops.pow(Tensor([7, -3], ms.int32), 2)"
  - "ops.pow(Tensor([1.5, -4.0]), -1)"
overloads:
  plain:
    like: ops.add
    signature: "(input: tensor | number, exponent: tensor | number)"
    binder: operator
    kernel: power
    dtypes: all - bool - bfloat16
