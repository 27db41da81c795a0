api: ops.eps
since: 2.2
source: function/math_func.py
gradient: true
like: ops.Eps
signature: "(x: tensor)"
example: ops.eps(Tensor([1, 2, 4], ms.float32))
