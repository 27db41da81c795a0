api: ops.real
about: The real part of each element.
gradient: true
signature: "(input: tensor)"
op: real
dtypes: all - uint8 - bfloat16
refuses: [empty-for-the-kernel]
example: ops.real(Tensor([3 - 4j, 1j], ms.complex64))
