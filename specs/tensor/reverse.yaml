api: Tensor.reverse
mirrors: ops.reverse
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).reverse((1,))
