api: Tensor.fills
gradient: true
mirrors: ops.fills
example: Tensor([1, 2, 3], ms.float32).fills(2.0)
