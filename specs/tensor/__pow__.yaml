api: Tensor.__pow__
about: The first operand raised to the power of the second, element by element.
gradient: true
overloads:
  plain: {like: ops.pow, signature: "(other: tensor | number)", binder: operator}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
- release: 2.5
  summary: A list or tuple is no longer an operand.
  source: api_def/__pow__.yaml
  rows: [2.5/tensor-pow]
  alias: Tensor.pow
examples:
- Tensor([7, -3], ms.int32) ** 2
- Tensor([7, -3], ms.int32) ** [1, 2]
