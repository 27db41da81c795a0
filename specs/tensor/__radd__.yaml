api: Tensor.__radd__
about: The sum of two operands, element by element.
gradient: true
overloads:
  plain: {mirrors: ops.add}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
- release: 2.6
  summary: Two bool operands work.
  source: api_def/add.yaml
  update:
    plain: {dtypes: all}
    sequence: {dtypes: all - bool}
examples:
- 7 + Tensor([2, 2], ms.int32)
- "[1, 2] + Tensor([2, 2], ms.int32)"
