api: Tensor.baddbmm
gradient: true
mirrors: ops.baddbmm
changes:
- release: 2.6
  summary: "`beta` and `alpha` must be keywords."
  portable: baddbmm(batch1, batch2, beta=beta, alpha=alpha)
  signature: "(batch1: tensor, batch2: tensor, *, beta: number = 1, alpha: number = 1)"
example: Tensor([[1, 2], [3, 4]], ms.float32).baddbmm(Tensor([[[1, 2], [3, 4]]], ms.float32), Tensor([[[1, 2], [3, 4]]], ms.float32))
