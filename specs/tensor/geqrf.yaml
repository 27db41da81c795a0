api: Tensor.geqrf
gradient: true
mirrors: ops.geqrf
example: Tensor([[4, 1], [2, 3]], ms.float32).geqrf()
