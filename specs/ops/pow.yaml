api: ops.pow
about: The first operand raised to the power of the second, element by element.
accuracy: 2 ulp
gradient: true
like: ops.add
signature: "(input: tensor | number, exponent: tensor | number)"
binder: operator
op: power
dtypes: all - bool - bfloat16
examples:
- ops.pow(Tensor([7, -3], ms.int32), 2)
- ops.pow(Tensor([1.5, -4.0]), -1)
