api: Tensor.floor_divide
about: The quotient rounded down, element by element.
since: 2.1
source: common/tensor.py
gradient: true
overloads: {plain: {like: ops.floor_div, signature: "(other: tensor | number)", binder: operator}}
changes:
- release: 2.6
  summary: A number as the operand has no CPU kernel.
  source: api_def/floor_divide.yaml
  add: {number: {like: plain, signature: "(other: number)", binder: operator, no_kernel: all}}
  order: [number]
examples:
- Tensor([7, -3], ms.int32).floor_divide(Tensor([2, 2], ms.int32))
- Tensor([7, -3], ms.int32).floor_divide(2)
