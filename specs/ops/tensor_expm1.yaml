api: ops.tensor_expm1
gradient: true
like: ops.Expm1
example: ops.tensor_expm1(Tensor([-0.5, 0.25, 0.75], ms.float32))
