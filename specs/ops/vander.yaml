api: ops.vander
about: A matrix whose columns are the falling powers of a vector.
since: 2.1
source: function/math_func.py
accuracy: 2 ulp
gradient: true
signature: "(x: tensor, N: int = None)"
op: vander
example: ops.vander(Tensor([1, 2, 3], ms.float32))
