api: ops.BoundingBoxDecode
form: class
gradient: true
like: ops.bounding_box_decode
init: >-
  (max_shape: tuple[int | np.int], means: tuple[float] = (0.0, 0.0, 0.0, 0.0), stds: tuple[float] = (1.0, 1.0, 1.0,
  1.0), wh_ratio_clip: float = 0.016)
signature: "(anchor_box: tensor, deltas: tensor, /)"
example: ops.BoundingBoxDecode((6, 8))(Tensor([[0, 0, 3, 3]], ms.float32), Tensor([[0.5, 0, 0, 1]], ms.float32))
