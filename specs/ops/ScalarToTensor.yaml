api: ops.ScalarToTensor
form: class
like: ops.scalar_to_tensor
signature: "(x: number, dtype: dtype = ms.float32)"
example: ops.ScalarToTensor()(1, ms.float32)
