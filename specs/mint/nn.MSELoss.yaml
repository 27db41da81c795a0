api: mint.nn.MSELoss
form: class
since: 2.4
source: mint/nn/__init__.py
gradient: true
like: mint.nn.functional.mse_loss
init: "(reduction: str = 'mean')"
signature: "(input: tensor, target: tensor)"
example: mint.nn.MSELoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
