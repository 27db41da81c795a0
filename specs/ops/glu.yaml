api: ops.glu
about: The first half of an axis, times the sigmoid of the second.
accuracy: 4 ulp + sum
signature: "(x: tensor, axis: int = -1)"
op: glu
example: ops.glu(Tensor([[-2, 1], [4, 3]], ms.float32))
