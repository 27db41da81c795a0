api: ops.reverse_sequence
about: Each sequence of a batch with as many of its first elements reversed as its length says.
gradient: true
signature: "(x: tensor, seq_lengths: tensor, seq_dim: int, batch_dim: int = 0)"
op: reverse_sequences
dtypes: all - bfloat16
requires: {seq_lengths: int32 + int64}
errors: {index: RuntimeError}
refuses:
- empty-for-the-kernel
example: ops.reverse_sequence(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([2, 3]), 1)
