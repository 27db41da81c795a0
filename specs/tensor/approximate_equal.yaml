api: Tensor.approximate_equal
about: Whether two tensors differ by less than `tolerance`, in float16 unless they are float32.
signature: "(other: tensor, tolerance: float = 1e-05)"
op: is_within_in_half
promote: none
example: Tensor([1, 2, 4], ms.float32).approximate_equal(Tensor([3, 1, 2], ms.float32), 1.5)
