api: Tensor.random_categorical
like: ops.random_categorical
signature: "(num_sample: int, seed: int = 0, dtype: dtype = ms.int64)"
example: Tensor([[1, 2], [3, 4]], ms.float32).random_categorical(3)
