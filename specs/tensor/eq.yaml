api: Tensor.eq
about: Whether the operands are equal, element by element.
since: 2.2
source: common/tensor.py
overloads: {plain: {mirrors: ops.equal}}
changes:
- release: 2.9
  summary: An int may be compared with a uint16, uint32 or uint64 tensor.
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
- Tensor([7, -3], ms.int32).eq(7)
- Tensor([7, 3], ms.uint16).eq(7)
