api: Tensor.reverse_sequence
gradient: true
like: ops.reverse_sequence
signature: "(seq_lengths: tensor, seq_dim: int = 0, batch_dim: int = 0)"
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).reverse_sequence(Tensor([2, 3]), 1)
