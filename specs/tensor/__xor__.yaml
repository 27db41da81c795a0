api: Tensor.__xor__
like: ops.bitwise_xor
signature: "(other: tensor | number)"
changes:
- {release: 2.8, summary: NumPy scalars work., alias: Tensor.bitwise_xor}
example: Tensor([7, -3], ms.int32) ^ 2
