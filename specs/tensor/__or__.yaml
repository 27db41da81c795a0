api: Tensor.__or__
like: ops.bitwise_or
signature: "(other: tensor | number)"
changes:
- {release: 2.8, summary: NumPy scalars work., alias: Tensor.bitwise_or}
example: Tensor([7, -3], ms.int32) | 2
