api: ops.iou
about: For each true box, the area that it shares with each anchor, over their union or over its own.
accuracy: 8 ulp + sum
gradient: true
signature: "(anchor_boxes: tensor, gt_boxes: tensor, mode: str = 'iou')"
op: box_overlaps
promote: same
dtypes: floats - bfloat16
backward: zero
example: ops.iou(Tensor([[0, 0, 3, 3]], ms.float32), Tensor([[2, 2, 5, 3]], ms.float32))
