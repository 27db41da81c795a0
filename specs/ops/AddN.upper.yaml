api: ops.AddN
form: class
gradient: true
like: ops.addn
signature: "(x: tuple[tensor] | list[tensor], /)"
example: ops.AddN()((Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32)))
