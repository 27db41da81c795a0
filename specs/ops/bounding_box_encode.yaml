api: ops.bounding_box_encode
about: Each box as its offset from an anchor, and the logarithms of the ratios of their sides.
accuracy: 8 ulp + sum
gradient: true
signature: >-
  (anchor_box: tensor, groundtruth_box: tensor, means: tuple[float] = (0.0, 0.0, 0.0, 0.0), stds: tuple[float] = (1.0,
  1.0, 1.0, 1.0))
op: encode_boxes
promote: same
dtypes: float16 + float32
backward: raises
example: ops.bounding_box_encode(Tensor([[0, 0, 3, 3]], ms.float32), Tensor([[2, 2, 5, 3]], ms.float32))
