api: ops.Xlogy
about: The first operand times the logarithm of the second, and zero where the first is zero.
accuracy: 3 ulp
form: class
gradient: true
like: ops.add
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
op: times_logarithm
dtypes: floats + complex - bfloat16
changes:
- release: 2.6
  summary: Both operands must be tensors.
  signature: "(x: tensor, y: tensor, /)"
example: ops.Xlogy()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
