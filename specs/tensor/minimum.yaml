api: Tensor.minimum
gradient: true
like: ops.minimum
signature: "(other: tensor | number)"
binder: operator
example: Tensor([1.5, -4.0]).minimum(0)
