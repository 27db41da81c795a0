api: mint.isfinite
since: 2.3
like: ops.isfinite
example: mint.isfinite(Tensor([1.0, inf, -inf, nan], ms.float32))
