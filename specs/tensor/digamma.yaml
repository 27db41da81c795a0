api: Tensor.digamma
gradient: true
mirrors: ops.digamma
example: Tensor([1, 2, 4], ms.float32).digamma()
