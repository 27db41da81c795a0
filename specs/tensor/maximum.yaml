api: Tensor.maximum
gradient: true
like: ops.maximum
signature: "(other: tensor | number)"
binder: operator
example: Tensor([1.5, -4.0]).maximum(0)
