api: Tensor.is_signed
about: Whether the dtype has negative numbers.
signature: "()"
op: is_of_family
with: {family: signed}
example: Tensor([1, 2, 3], ms.float32).is_signed()
