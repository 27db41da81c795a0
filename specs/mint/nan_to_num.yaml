api: mint.nan_to_num
since: 2.4
gradient: true
like: ops.nan_to_num
example: mint.nan_to_num(Tensor([1.0, inf, -inf, nan], ms.float32))
