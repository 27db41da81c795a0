api: ops.ldexp
about: Each element times 2 to the power of `other`.
accuracy: 3 ulp
gradient: true
signature: "(x: tensor | number, other: tensor | number)"
op: times_power_of_two
binder: operator
promote: none
example: ops.ldexp(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
