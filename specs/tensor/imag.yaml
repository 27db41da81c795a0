api: Tensor.imag
gradient: true
mirrors: ops.imag
example: Tensor([3 - 4j, 1j], ms.complex64).imag()
