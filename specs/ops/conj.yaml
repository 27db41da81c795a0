api: ops.conj
about: The complex conjugate of each element.
gradient: true
signature: "(input: tensor)"
op: conj
dtypes: all - bool - bfloat16
refuses: [empty-for-the-kernel]
example: ops.conj(Tensor([3 - 4j, 1j], ms.complex64))
