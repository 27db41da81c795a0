api: ops.IOU
form: class
gradient: true
like: ops.iou
init: "(mode: str = 'iou')"
signature: "(anchor_boxes: tensor, gt_boxes: tensor, /)"
example: ops.IOU('iof')(Tensor([[0, 0, 3, 3]], ms.float32), Tensor([[2, 2, 5, 3]], ms.float32))
