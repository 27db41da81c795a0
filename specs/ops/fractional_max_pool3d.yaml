api: ops.fractional_max_pool3d
about: The greatest element in each of a given number of windows, whose uneven steps the samples decide.
accuracy: equal
gradient: true
signature: >-
  (input: tensor, kernel_size: int | tuple[int], output_size: int | tuple[int] = None,
  output_ratio: float | tuple[float] = None, return_indices: bool = False, _random_samples: tensor = None)
op: fractional_max_pool
with: {spatial: 3, samples: _random_samples}
dtypes: floats - bfloat16
requires: {samples: floats - bfloat16}
example: >-
  ops.fractional_max_pool3d(Tensor([[[[[1, 5, 3, 2], [4, 0, 2, 6]], [[0, 1, 2, 3], [7, 1, 1, 1]]]]], ms.float32), 1, (1,
  1, 2), None, True, Tensor([[[0.5, 0.5, 0.5]]], ms.float32))
