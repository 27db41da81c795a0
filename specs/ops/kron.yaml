api: ops.kron
about: "The Kronecker product: a copy of the second tensor for each element of the first, times that element."
accuracy: ieee
gradient: true
signature: "(x: tensor, y: tensor)"
op: kron
promote: none
changes:
- release: 2.1
  summary: The parameters are `input` and `other`, and no longer `x` and `y`.
  source: function/math_func.py
  portable: kron(x, y)
  signature: "(input: tensor, other: tensor)"
example: ops.kron(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([1, 2], ms.float32))
