api: Tensor.amax
accuracy: equal
mirrors: ops.amax
example: Tensor([[1, 5], [4, 2]], ms.float32).amax(0, initial=4.5)
