api: ops.approximate_equal
about: Whether two tensors differ by less than `tolerance`, element by element.
signature: "(x: tensor, y: tensor, tolerance: float = 1e-05)"
op: is_within
dtypes: floats - bfloat16
errors: {shape: RuntimeError}
example: ops.approximate_equal(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), 1.5)
