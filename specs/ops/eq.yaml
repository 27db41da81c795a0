api: ops.eq
since: 2.2
source: function/math_func.py
alias: ops.equal
examples:
- ops.eq(Tensor([7, -3], ms.int32), 7)
- ops.eq(Tensor([7, 3], ms.uint16), 7)
