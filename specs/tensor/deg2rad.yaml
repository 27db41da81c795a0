api: Tensor.deg2rad
gradient: true
mirrors: ops.deg2rad
example: Tensor([90, -45], ms.float32).deg2rad()
