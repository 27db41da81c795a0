api: Tensor.isreal
mirrors: ops.isreal
example: Tensor([3 - 4j, 1j], ms.complex64).isreal()
