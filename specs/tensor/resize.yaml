api: Tensor.resize
about: The elements in another shape, cut short or followed by zeros.
signature: "(*new_shape: int | tuple[int])"
op: resize
example: Tensor([1, 2, 3], ms.float32).resize(2, 2)
