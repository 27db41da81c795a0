api: Tensor.argwhere
mirrors: ops.argwhere
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).argwhere()
