api: ops.lerp
gradient: true
mirrors: Tensor.lerp
example: ops.lerp(Tensor([-1.5, 0.5, 2.0], ms.float32), Tensor([0.25, 0.5, 1.0], ms.float32), np.float32(0.5))
