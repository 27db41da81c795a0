api: ops.bounding_box_decode
about: The boxes that codes give beside their anchors, cut to an image.
accuracy: 8 ulp + sum
gradient: true
signature: >-
  (anchor_box: tensor, deltas: tensor, max_shape: tuple[int | np.int], means: tuple[float] = (0.0, 0.0, 0.0, 0.0), stds:
  tuple[float] = (1.0, 1.0, 1.0, 1.0), wh_ratio_clip: float = 0.016)
op: decode_boxes
promote: same
dtypes: float16 + float32
backward: raises
example: ops.bounding_box_decode(Tensor([[0, 0, 3, 3]], ms.float32), Tensor([[0.5, 0, 0, 1]], ms.float32), (6, 8))
