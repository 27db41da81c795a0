api: ops.tensor_div
gradient: true
like: ops.RealDiv
example: ops.tensor_div(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
