api: ops.avg_pool1d
about: The mean of each window of sequences.
accuracy: 4 ulp + sum
gradient: true
signature: >-
  (input_x: tensor, kernel_size: int = 1, stride: int = 1, padding: int | tuple[int] = 0, ceil_mode: bool = False,
  count_include_pad: bool = True)
op: average_pool
with: {spatial: 1, paddings: edge}
dtypes: floats - bfloat16
changes:
- release: 2.2
  summary: "A tuple of paddings has one int for both ends, where it had one for each."
  source: function/nn_func.py
  with: {paddings: axis}
examples:
- ops.avg_pool1d(Tensor([[[1, 2, 4, 3]]], ms.float32), 2, 2)
- ops.avg_pool1d(Tensor([[[1, 2, 4, 3]]], ms.float32), 2, 2, (1, 0))
