api: ops.assign_add
accuracy: 1 ulp
overloads:
  main:
    signature: "(variable: tensor, value: tensor | number)"
    like: ops.assign
    with: {combine: add}
    dtypes: all - bool
