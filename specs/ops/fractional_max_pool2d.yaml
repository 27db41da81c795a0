api: ops.fractional_max_pool2d
about: The greatest element in each of a given number of windows, whose uneven steps the samples decide.
accuracy: equal
gradient: true
signature: >-
  (input: tensor, kernel_size: int | tuple[int], output_size: int | tuple[int] = None,
  output_ratio: float | tuple[float] = None, return_indices: bool = False, _random_samples: tensor = None)
op: fractional_max_pool
with: {spatial: 2, samples: _random_samples, batch: optional}
dtypes: floats - bfloat16 + int32 + int64
requires: {samples: floats - bfloat16}
backward: no_kernel
example: >-
  ops.fractional_max_pool2d(Tensor([[[[1, 5, 3, 2], [4, 0, 2, 6]]]], ms.float32), 1, (1, 2), None, True, Tensor([[[0.5,
  0.5]]], ms.float32))
