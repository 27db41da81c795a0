api: ops.NMSWithMask
about: Boxes in the order of their scores, their new positions, and whether each survives non-maximum suppression.
form: class
gradient: true
init: "(iou_threshold: float = 0.5)"
signature: "(bboxes: tensor, /)"
op: suppress_boxes
dtypes: float16 + float32
backward: raises
example: ops.NMSWithMask(0.25)(Tensor([[0, 0, 2, 2, 0.5], [0, 0, 2, 3, 0.75]], ms.float32))
