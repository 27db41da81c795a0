api: ops.imag
about: The imaginary part of each element, which for a real dtype is zero.
gradient: true
signature: "(input: tensor)"
op: imag
dtypes: all - bfloat16
refuses: [empty-for-the-kernel]
example: ops.imag(Tensor([3 - 4j, 1j], ms.complex64))
