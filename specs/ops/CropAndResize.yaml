api: ops.CropAndResize
form: class
like: ops.crop_and_resize
init: "(method: str = 'bilinear', extrapolation_value: float = 0.0)"
signature: "(x: tensor, boxes: tensor, box_indices: tensor, crop_size: tuple[int | np.int], /)"
example: >-
  ops.CropAndResize('nearest')(Tensor([[[[1], [2]], [[3], [5]]]], ms.float32), Tensor([[0, 0, 1, 0.5]], ms.float32),
  Tensor([0], ms.int32), (1, 2))
