api: ops.ctc_loss
about: The negated log-probability of all alignments of each label with its time steps, and their forward table.
accuracy: 8 ulp + sum
signature: >-
  (log_probs: tensor, targets: tensor, input_lengths: tensor, target_lengths: tensor, blank: int = 0, reduction: str =
  'mean', zero_infinity: bool = False)
op: ctc_loss
promote: none
requires: {target: int32 + int64, steps: int32 + int64, lengths: int32 + int64}
dtypes: float32 + float64
example: >-
  ops.ctc_loss(Tensor([[[1, 2]], [[4, 3]]], ms.float32), Tensor([[1]], ms.int32), Tensor([2], ms.int32), Tensor([1],
  ms.int32))
