api: Tensor.nextafter
gradient: true
mirrors: ops.nextafter
example: Tensor([1, 2, 4], ms.float32).nextafter(Tensor([3, 1, 2], ms.float32))
