api: mint.real
since: 2.7.1
gradient: true
like: ops.real
example: mint.real(Tensor([3 - 4j, 1j], ms.complex64))
