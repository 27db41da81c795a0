api: nn.PoissonNLLLoss
about: The negative log-likelihood of counts under Poisson distributions of given rates, or of their logarithms.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(log_input: bool = True, full: bool = False, eps: number | np.int | np.float = 1e-08, reduction: str = 'mean')"
signature: "(input: tensor, target: tensor)"
op: poisson_nll_loss
promote: none
refuses: [rank-0]
changes:
- release: 2.3
  summary: It takes tensors of rank 0.
  source: v2.3.0 mindspore/python/mindspore/nn/loss/loss.py
  refuses: []
examples:
- nn.PoissonNLLLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
- nn.PoissonNLLLoss()(Tensor(1.0), Tensor(2.0))
