api: ops.exp2
about: 2 to the power of each element.
accuracy: 2 ulp
gradient: true
signature: "(input: tensor)"
op: power_of_two
example: ops.exp2(Tensor([-0.5, 0.25, 0.75], ms.float32))
