api: ops.true_divide
gradient: true
like: ops.div
signature: "(dividend: tensor | number, divisor: tensor | number)"
binder: operator
example: ops.true_divide(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
