api: ops.CTCLossV2
form: class
like: ops.ctc_loss
init: "(blank: int = 0, reduction: str = 'none', zero_infinity: bool = False)"
signature: "(log_probs: tensor, targets: tensor, input_lengths: tensor, target_lengths: tensor, /)"
refuses:
- {when: {args: {reduction: {differs: "'none'"}}}, fault: value, why: it does not reduce}
example: >-
  ops.CTCLossV2()(Tensor([[[1, 2]], [[4, 3]]], ms.float32), Tensor([[1]], ms.int32), Tensor([2], ms.int32),
  Tensor([1], ms.int32))
