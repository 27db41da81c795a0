api: ops.assign_sub
accuracy: 1 ulp
overloads:
  main:
    signature: "(variable: tensor, value: tensor | number)"
    like: ops.assign_add
    with: {combine: subtract}
