api: Tensor.__ne__
about: Whether the operands differ, element by element.
overloads:
  plain:
    like: ops.not_equal
    signature: "(other: tensor | number)"
    promote: ranked-equality
    refuses:
    - when: {args: {x: {dtype: bool}, y: {is_not: tensor}}}
      fault: binding
      raises: AttributeError
      why: a bool tensor is compared only with tensors
  stranger: {signature: "(other: any)", op: compare_stranger, with: {relation: not_equal}}
changes:
- release: 2.3
  summary: A bool tensor is promoted like any other, and no longer compared by NumPy.
  source: common/tensor.py
  update: {plain: {promote: release, refuses: []}}
examples:
- Tensor([7, -3], ms.int32) != 2
- Tensor([7, -3], ms.int32) != None
