api: Tensor.__ne__
examples:
  - "Tensor([7, -3], ms.int32) != 2"
  - "Tensor([7, -3], ms.int32) != None"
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
  stranger: {signature: "(other: any)", kernel: compare_stranger, with: {relation: not_equal}}
changes:
  - release: "2.3.0"
    summary: A bool tensor is promoted like any other, and no longer compared by NumPy.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    update:
      plain: {promote: release, refuses: []}
