api: ops.check_valid
about: Whether each box lies inside an image of a height and a width, which a third number scales.
signature: "(bboxes: tensor, img_metas: tensor)"
op: boxes_inside
promote: same
dtypes: float16 + float32 + int16 + uint8
example: ops.check_valid(Tensor([[0, 0, 3, 3]], ms.float32), Tensor([4, 3, 1], ms.float32))
