api: ops.gaussian_nll_loss
about: The negative log-likelihood of targets under normal distributions of given means and variances.
accuracy: 8 ulp + sum
gradient: true
signature: "(x: tensor, target: tensor, var: tensor, full: bool = False, eps: float = 1e-6, reduction: str = 'mean')"
op: gaussian_nll_loss
promote: none
example: ops.gaussian_nll_loss(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32), Tensor([[1, 2]], ms.float32))
