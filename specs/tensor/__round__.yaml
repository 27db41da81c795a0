api: Tensor.__round__
gradient: true
like: Tensor.round
signature: "()"
example: Tensor([-1.5, 0.5, 2.25], ms.float32).__round__()
