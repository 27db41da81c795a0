api: ops.log
gradient: true
mirrors: Tensor.log
example: ops.log(Tensor([0.25, 1.5, 4.0], ms.float32))
