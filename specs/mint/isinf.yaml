api: mint.isinf
since: 2.5
like: ops.isinf
example: mint.isinf(Tensor([1.0, inf, -inf, nan], ms.float32))
