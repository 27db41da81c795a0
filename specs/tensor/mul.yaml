api: Tensor.mul
about: The product of two operands, element by element.
gradient: true
overloads: {plain: {like: ops.mul, signature: "(value: tensor | number)", binder: operator}}
changes:
- release: 2.5
  summary: The keyword `value` is now `other`.
  source: api_def/mul.yaml
  rows: [2.5/tensor-mul]
  portable: mul(value)
  signature: "(other: tensor | number)"
- release: 2.8
  summary: A number combines with complex tensors as before, and an int now with uint16, uint32 and uint64.
  add:
    number:
      like: plain
      signature: "(other: number)"
      binder: operator
      promote: tabled-scalar
      scalars: float32
      refuses: []
  order: [number]
examples:
- Tensor([7, -3], ms.int32).mul(value=2)
- Tensor([7, -3], ms.int32).mul(other=2)
- Tensor([7, 3], ms.uint16).mul(2)
