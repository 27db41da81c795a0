api: ops.Addcmul
form: class
gradient: true
like: ops.addcmul
signature: "(input: tensor, tensor1: tensor, tensor2: tensor, value: tensor, /)"
example: ops.Addcmul()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), Tensor([1, 2, 4], ms.float32), Tensor([0.5]))
