api: ops.hardtanh
about: Each element, held between two bounds.
accuracy: equal
gradient: true
signature: "(input: tensor, min_val: int | float | bool = -1.0, max_val: int | float | bool = 1.0)"
op: hardtanh
example: ops.hardtanh(Tensor([-2, 1, 4], ms.float32))
