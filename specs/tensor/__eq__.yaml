api: Tensor.__eq__
about: Whether the operands are equal, element by element.
overloads:
  plain: {like: ops.equal, signature: "(other: tensor | number)", promote: ranked-equality}
  stranger: {signature: "(other: any)", op: compare_stranger, with: {relation: equal}}
changes:
- release: 2.3
  summary: A bool tensor is promoted like any other, and no longer compared by NumPy.
  source: common/tensor.py
  update: {plain: {promote: release}}
- release: 2.9
  summary: An int may be compared with a uint16, uint32 or uint64 tensor.
  add: {number: {like: Tensor.eq/number, signature: "(other: number)"}}
  order: [number]
examples:
- Tensor([7, -3], ms.int32) == 2
- Tensor([7, -3], ms.int32) == None
