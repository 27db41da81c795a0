api: ops.Gcd
form: class
like: ops.gcd
signature: "(x: tensor | number | np.bool | np.int, y: tensor | number | np.bool | np.int, /)"
changes:
- {release: 2.3, summary: Both operands must be tensors., source: function/math_func.py, signature: "(x: tensor, y: tensor, /)"}
example: ops.Gcd()(Tensor([7, 3, 2], ms.int32), 4)
