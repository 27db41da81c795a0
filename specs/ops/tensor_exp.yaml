api: ops.tensor_exp
gradient: true
like: ops.Exp
example: ops.tensor_exp(Tensor([-0.5, 0.25, 0.75], ms.float32))
