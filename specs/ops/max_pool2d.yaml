api: ops.max_pool2d
about: The greatest element in each window of images, and its position if that is asked for.
accuracy: equal
gradient: true
signature: >-
  (x: tensor, kernel_size: int | tuple[int], stride: int | tuple[int] = None, padding: int | tuple[int] = 0,
  dilation: int | tuple[int] = 1, return_indices: bool = False, ceil_mode: bool = False)
op: max_pool
with: {spatial: 2}
dtypes: real - bfloat16
examples:
- ops.max_pool2d(Tensor([[[[1, 2, 4, 3]]]], ms.float32), (1, 2), return_indices=True)
- ops.max_pool2d(Tensor([[[[1.0, 2.0]], [[4.0, 3.0]]]]), (1, 2), return_indices=True)
