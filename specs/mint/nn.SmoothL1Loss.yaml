api: mint.nn.SmoothL1Loss
form: class
since: 2.5
gradient: true
like: ops.smooth_l1_loss
init: "(reduction: str = 'mean', beta: number = 1.0)"
signature: "(input: tensor, target: tensor)"
binder: operator
example: mint.nn.SmoothL1Loss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
