api: ops.pow
accuracy: 2 ulp
overloads:
  plain:
    like: ops.add
    signature: "(input: tensor | number, exponent: tensor | number)"
    binder: operator
    kernel: power
    dtypes: all - bool - bfloat16
