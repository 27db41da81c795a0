api: Tensor.i0
gradient: true
mirrors: ops.i0
example: Tensor([1, 2, 4], ms.float32).i0()
