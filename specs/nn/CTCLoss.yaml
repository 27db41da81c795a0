api: nn.CTCLoss
about: The negated log-probability of all alignments of each label with its time steps.
form: class
like: ops.ctc_loss
init: "(blank: int = 0, reduction: str = 'mean', zero_infinity: bool = False)"
signature: "(log_probs: tensor, targets: tensor, input_lengths: tensor, target_lengths: tensor)"
with: {returns: loss}
example: >-
  nn.CTCLoss()(Tensor([[[1, 2]], [[4, 3]]], ms.float32), Tensor([[1]], ms.int32), Tensor([2], ms.int32), Tensor([1],
  ms.int32))
