api: Tensor.norm
accuracy: 8 ulp + sum
gradient: true
mirrors: ops.norm
examples:
- Tensor([3.0, 4.0]).norm()
- Tensor([[1, 5], [4, 2]], ms.float32).norm(1)
