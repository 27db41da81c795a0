api: Tensor.erfinv
gradient: true
mirrors: ops.erfinv
example: Tensor([0, 0.5, 1], ms.float32).erfinv()
