api: ops.sigmoid
gradient: true
mirrors: Tensor.sigmoid
example: ops.sigmoid(Tensor([-0.5, 0.25, 0.75], ms.float32))
