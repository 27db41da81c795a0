api: ops.Addcdiv
form: class
gradient: true
like: ops.addcdiv
signature: "(input: tensor, tensor1: tensor, tensor2: tensor, value: tensor, /)"
example: ops.Addcdiv()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), Tensor([1, 2, 4], ms.float32), Tensor([0.5]))
