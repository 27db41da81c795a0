api: ops.is_complex
about: Whether the dtype is a complex one.
signature: "(input: tensor)"
op: is_of_family
example: ops.is_complex(Tensor([1, 2, 3], ms.float32))
