api: ops.multilabel_soft_margin_loss
about: For each row, the mean over the classes of the cross entropy of the sigmoid of their scores.
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor, target: tensor, weight: tensor = None, reduction: str = 'mean')"
op: multilabel_soft_margin_loss
promote: none
refuses:
- {when: {rank: ..1}, fault: rank, why: it takes matrices}
- above-rank-2
changes:
- release: 2.3
  summary: It takes tensors that are not matrices.
  source: function/nn_func.py
  refuses: []
examples:
- ops.multilabel_soft_margin_loss(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
- ops.multilabel_soft_margin_loss(Tensor([1.0, 2.0]), Tensor([1.0, 0.0]))
