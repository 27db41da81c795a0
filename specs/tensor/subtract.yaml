api: Tensor.subtract
about: The difference of two operands, element by element. Where there is an `alpha`, it scales the second.
gradient: true
overloads:
  plain: {like: ops.subtract, signature: "(other: tensor | number, *, alpha: tensor | number = 1)", binder: operator}
changes:
- release: 2.5
  summary: >-
    Two bool tensors give bool, not int64. `alpha` may be positional, but can no longer be a tensor, or a float with
    integer operands.
  source: api_def/subtract.yaml
  rows: [2.5/tensor-subtract]
  add:
    plain: {mirrors: mint.sub}
    scaled: {like: mint.sub/scaled, signature: "(other: tensor | number, alpha: number)", binder: operator}
- release: 2.5
  when: graph
  summary: In graph mode `alpha` is keyword-only.
  source: api_def/subtract.yaml
  update: {scaled: {callback: "(other, *, alpha=1)"}}
examples:
- Tensor([7, -3], ms.int32).subtract(Tensor([2, 2], ms.int32), 2)
- Tensor([7, -3], ms.int32).subtract(Tensor([2, 2], ms.int32), alpha=0.5)
