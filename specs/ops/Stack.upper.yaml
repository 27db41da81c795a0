api: ops.Stack
form: class
gradient: true
like: ops.stack
init: "(axis: int = 0)"
signature: "(input_x: tuple[tensor] | list[tensor] | tensor, /)"
example: ops.Stack(1)((Tensor([1, 2, 3], ms.float32), Tensor([1, 2, 3], ms.float32)))
