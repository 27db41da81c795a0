api: Tensor.__and__
like: ops.bitwise_and
signature: "(other: tensor | number)"
changes:
- {release: 2.8, summary: NumPy scalars work., alias: Tensor.bitwise_and}
example: Tensor([7, -3], ms.int32) & 2
