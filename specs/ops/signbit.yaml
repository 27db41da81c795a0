api: ops.signbit
about: Whether each element is below zero, which -0.0 is not.
signature: "(input: tensor)"
op: is_negative
example: ops.signbit(Tensor([-0.5, 0.25, 0.75], ms.float32))
