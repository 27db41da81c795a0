api: Tensor.__truediv__
about: The quotient of two operands, element by element.
gradient: true
overloads:
  plain: {like: ops.div, signature: "(other: tensor | number)", binder: operator}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
- release: 2.3
  when: graph
  before: 2.6
  summary: In graph mode integers still give a truncated integer.
  source: ops/composite/multitype_ops/div_impl.py
  update: {plain: {dtypes: all - bool - bfloat16, cast: {}, result: {}}}
- {release: 2.9, summary: A list or tuple is no longer an operand., alias: Tensor.div}
examples:
- Tensor([7, -3], ms.int32) / 2
- Tensor([7, -3], ms.int32) / [1, 2]
