api: ops.subtract
overloads:
  plain:
    like: ops.sub
    signature: "(input: tensor | number, other: tensor | number, *, alpha: tensor | number = 1)"
    binder: operator
    kernel: subtract_product
    promote: none
    dtypes: all
