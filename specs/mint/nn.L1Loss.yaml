api: mint.nn.L1Loss
form: class
since: 2.4
source: mint/nn/__init__.py
gradient: true
like: mint.nn.functional.l1_loss
init: "(reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor)"
example: mint.nn.L1Loss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
