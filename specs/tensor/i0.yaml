api: Tensor.i0
mirrors: ops.i0
example: Tensor([1, 2, 4], ms.float32).i0()
