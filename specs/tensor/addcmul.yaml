api: Tensor.addcmul
gradient: true
like: ops.addcmul
signature: "(tensor1: tensor, tensor2: tensor, value: tensor)"
changes:
- release: 2.3
  summary: "`value` may be a number, and its default of 1 works."
  source: ops/functional.py
  signature: "(tensor1: tensor, tensor2: tensor, value: tensor | int | float | np.int | np.float = 1)"
examples:
- Tensor([1, 2, 4], ms.float32).addcmul(Tensor([3, 1, 2], ms.float32), Tensor([1, 2, 4], ms.float32), Tensor([0.5]))
- Tensor([1, 2, 4], ms.float32).addcmul(Tensor([3, 1, 2], ms.float32), Tensor([1, 2, 4], ms.float32), 2)
