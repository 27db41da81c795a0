api: Tensor.random_categorical
mirrors: ops.random_categorical
example: Tensor([[1, 2], [3, 4]], ms.float32).random_categorical(3)
