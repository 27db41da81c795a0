api: ops.positive
about: The tensor itself.
gradient: true
signature: "(input: tensor)"
op: positive
view: true
example: ops.positive(Tensor([-0.5, 0.25, 0.75], ms.float32))
