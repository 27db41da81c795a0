api: ops.view_as_real
about: The real and the imaginary parts, side by side along a new last axis.
signature: "(input: tensor)"
op: parts_side_by_side
dtypes: complex
refuses: [empty-for-the-kernel]
example: ops.view_as_real(Tensor([3 - 4j, 1j], ms.complex64))
