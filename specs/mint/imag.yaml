api: mint.imag
since: 2.7.1
gradient: true
like: ops.imag
example: mint.imag(Tensor([3 - 4j, 1j], ms.complex64))
