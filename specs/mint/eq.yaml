api: mint.eq
since: 2.3
alias: ops.equal
changes:
- release: 2.9
  summary: An int may be compared with a uint16, uint32 or uint64 tensor.
  add:
    number:
      like: plain
      signature: "(input: tensor, other: number)"
      binder: operator
      promote: tabled-scalar
      scalars: float32
      refuses: []
  order: [number]
examples:
- mint.eq(Tensor([7, -3], ms.int32), 7)
- mint.eq(Tensor([7, 3], ms.uint16), 7)
