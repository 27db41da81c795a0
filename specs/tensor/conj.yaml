api: Tensor.conj
gradient: true
mirrors: ops.conj
example: Tensor([3 - 4j, 1j], ms.complex64).conj()
