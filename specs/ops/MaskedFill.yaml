api: ops.MaskedFill
form: class
like: ops.masked_fill
signature: "(input_x: tensor, mask: tensor, value: tensor | number, /)"
binder: operator
example: ops.MaskedFill()(Tensor([4, 5], ms.float32), Tensor([True, False]), Tensor(0, ms.float32))
