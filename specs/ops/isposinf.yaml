api: ops.isposinf
mirrors: Tensor.isposinf
example: ops.isposinf(Tensor([1.0, inf, -inf, nan], ms.float32))
