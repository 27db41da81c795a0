api: Tensor.amin
accuracy: equal
mirrors: ops.amin
example: Tensor([[1, 5], [4, 2]], ms.float32).amin(0)
