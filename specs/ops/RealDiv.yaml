api: ops.RealDiv
about: The quotient of two operands, element by element. That of integers is truncated.
accuracy: ieee
form: class
gradient: true
like: ops.add
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
op: divide
dtypes: all - bool - bfloat16
example: ops.RealDiv()(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
