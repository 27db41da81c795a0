api: ops.sgn
about: Each element over its magnitude, and zero for zero.
gradient: true
like: ops.sign
examples:
- ops.sgn(Tensor([1, 2, 4], ms.float32))
- ops.sgn(Tensor([3 - 4j, 1j], ms.complex64))
