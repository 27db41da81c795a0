api: ops.floor_divide
since: 2.1
source: function/math_func.py
gradient: true
like: ops.floor_div
signature: "(input: tensor | number, other: tensor | number)"
binder: operator
examples:
- ops.floor_divide(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
- ops.floor_divide(Tensor([7, -3], ms.int32), 2)
