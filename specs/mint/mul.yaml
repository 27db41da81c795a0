api: mint.mul
about: The product of two operands, element by element.
since: 2.3
gradient: true
overloads: {plain: {like: ops.mul}}
changes:
- release: 2.5
  summary: A number as the second operand has no CPU kernel.
  source: mint/__init__.py
  add:
    number:
      like: plain
      signature: "(input: tensor, other: number)"
      binder: operator
      promote: tabled-scalar
      scalars: float32
      no_kernel: all
      refuses: []
  order: [number]
- {release: 2.8, summary: A number as the second operand works on the CPU again., update: {number: {no_kernel: none}}}
- release: 2.7
  when: graph
  before: 2.8
  summary: In graph mode a number as the second operand works on the CPU.
  update: {number: {no_kernel: none, promote: release}}
examples:
- mint.mul(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
- mint.mul(Tensor([7, -3], ms.int32), 2)
