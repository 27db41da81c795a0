api: Tensor.multiply
like: ops.mul
signature: "(value: tensor | number)"
binder: operator
example: Tensor([7, -3], ms.int32).multiply(2)
