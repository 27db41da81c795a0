api: Tensor.real
gradient: true
mirrors: ops.real
example: Tensor([3 - 4j, 1j], ms.complex64).real()
