api: Tensor.__lt__
like: ops.less
signature: "(other: tensor | number)"
binder: operator
example: Tensor([7, -3], ms.int32) < 2
