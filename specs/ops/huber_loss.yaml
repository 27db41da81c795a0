api: ops.huber_loss
about: Half the square of each gap within `delta`, and a straight line beyond.
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor, target: tensor, reduction: str = 'mean', delta: int | float | bool = 1.0)"
op: huber_loss
promote: none
example: ops.huber_loss(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
