api: ops.ReverseSequence
form: class
gradient: true
like: ops.reverse_sequence
init: "(seq_dim: int, batch_dim: int = 0)"
signature: "(x: tensor, seq_lengths: tensor, /)"
example: ops.ReverseSequence(1)(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([2, 3]))
