api: Tensor.qr
gradient: true
like: ops.qr
signature: "(some: bool = True)"
example: Tensor([[4, 1], [2, 3]], ms.float32).qr()
