api: Tensor.logical_xor
mirrors: ops.logical_xor
examples:
- Tensor([True, False]).logical_xor(True)
- Tensor([1.5, -4.0]).logical_xor(Tensor([2, 2], ms.int32))
