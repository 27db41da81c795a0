api: ops.margin_ranking_loss
about: How far each pair of scores falls short of being ranked, by a margin, as its target says.
accuracy: 8 ulp + sum
gradient: true
signature: "(input1: tensor, input2: tensor, target: tensor, margin: float = 0.0, reduction: str = 'mean')"
op: margin_ranking_loss
promote: same
refuses:
- {when: {broadcast: true}, fault: shape, why: the tensors must have one shape}
changes:
- release: 2.3
  summary: The three tensors broadcast.
  source: function/nn_func.py
  refuses: []
examples:
- ops.margin_ranking_loss(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32), Tensor([[1, 2]], ms.float32))
- ops.margin_ranking_loss(Tensor([1.0, 2.0]), Tensor([1.5]), Tensor([1.0]))
