api: Tensor.addr
gradient: true
like: ops.addr
signature: "(vec1: tensor, vec2: tensor, beta: number = 1, alpha: number = 1)"
example: Tensor([[1, 2], [3, 4]], ms.float32).addr(Tensor([1, 2], ms.float32), Tensor([1, 2], ms.float32), 2)
