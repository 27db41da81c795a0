api: Tensor.__mul__
about: The product of two operands, element by element.
gradient: true
overloads:
  plain: {mirrors: ops.mul}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
- {release: 2.8, summary: A list or tuple is no longer an operand., alias: Tensor.mul}
examples:
- Tensor([7, -3], ms.int32) * 2
- Tensor([7, -3], ms.int32) * [1, 2]
