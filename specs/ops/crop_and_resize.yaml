api: ops.crop_and_resize
about: Boxes of images, each resampled to one size.
accuracy: 8 ulp + sum
signature: >-
  (image: tensor, boxes: tensor, box_indices: tensor, crop_size: tuple[int], method: str = 'bilinear',
  extrapolation_value: float = 0.0)
op: crop_and_resize
with: {sources: box_indices}
dtypes: real - uint32 - uint64 - bfloat16
requires: {boxes: float32, sources: int32}
errors: {index: RuntimeError}
example: >-
  ops.crop_and_resize(Tensor([[[[1], [2]], [[3], [5]]]], ms.float32), Tensor([[0, 0, 1, 0.5]], ms.float32), Tensor([0],
  ms.int32), (1, 2))
