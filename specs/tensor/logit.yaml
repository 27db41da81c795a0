api: Tensor.logit
gradient: true
like: ops.logit
signature: "(eps: float = None)"
example: Tensor([0, 0.5, 1], ms.float32).logit(0.125)
