api: ops.isinf
mirrors: Tensor.isinf
example: ops.isinf(Tensor([1.0, inf, -inf, nan], ms.float32))
