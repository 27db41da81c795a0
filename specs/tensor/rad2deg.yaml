api: Tensor.rad2deg
gradient: true
mirrors: ops.rad2deg
example: Tensor([-0.5, 0.25, 0.75], ms.float32).rad2deg()
