api: mint.nn.functional.smooth_l1_loss
since: 2.5
gradient: true
like: ops.smooth_l1_loss
signature: "(input: tensor, target: tensor, reduction: str = 'mean', beta: number = 1.0)"
binder: operator
example: mint.nn.functional.smooth_l1_loss(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
