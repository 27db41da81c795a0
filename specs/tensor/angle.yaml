api: Tensor.angle
mirrors: ops.angle
example: Tensor([3 - 4j, 1j], ms.complex64).angle()
