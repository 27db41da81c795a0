api: mint.nn.BCELoss
form: class
since: 2.5
gradient: true
like: ops.binary_cross_entropy
init: "(weight: tensor = None, reduction: str = 'mean')"
signature: "(input: tensor, target: tensor)"
example: mint.nn.BCELoss()(Tensor([[1, 0], [1, 0]], ms.float32), Tensor([[1, 0], [1, 0]], ms.float32))
