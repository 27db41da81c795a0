api: Tensor.pow
gradient: true
mirrors: ops.pow
examples:
- Tensor([7, -3], ms.int32).pow(2)
- Tensor([1.5, -4.0]).pow(-1)
