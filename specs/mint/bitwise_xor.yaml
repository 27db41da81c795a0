api: mint.bitwise_xor
about: The bits that are set in just one operand.
since: 2.4
overloads:
  tensor: {like: ops.bitwise_xor, signature: "(input: tensor, other: tensor)", no_kernel: ints + bool}
  number: {like: tensor, signature: "(input: tensor, other: number)", binder: operator}
examples:
- mint.bitwise_xor(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
- mint.bitwise_xor(Tensor([7, -3], ms.int32), 2)
