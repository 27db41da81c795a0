api: ops.floor_div
about: The quotient rounded down, element by element.
gradient: true
like: ops.add
signature: "(x: tensor | number, y: tensor | number)"
binder: operator
op: floor_divide
dtypes: all - bool - bfloat16
changes:
- {release: 2.9, summary: bool and bfloat16 work., dtypes: all}
examples:
- ops.floor_div(Tensor([7, -3], ms.int32), 2)
- ops.floor_div(Tensor([True, False]), True)
