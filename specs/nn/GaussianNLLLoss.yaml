api: nn.GaussianNLLLoss
form: class
gradient: true
like: ops.gaussian_nll_loss
init: "(*, full: bool = False, eps: float = 1e-6, reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor, var: tensor)"
example: nn.GaussianNLLLoss()(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32), Tensor([[1, 2]], ms.float32))
