api: ops.BoundingBoxEncode
form: class
gradient: true
like: ops.bounding_box_encode
init: "(means: tuple[float] = (0.0, 0.0, 0.0, 0.0), stds: tuple[float] = (1.0, 1.0, 1.0, 1.0))"
signature: "(anchor_box: tensor, groundtruth_box: tensor, /)"
example: ops.BoundingBoxEncode()(Tensor([[0, 0, 3, 3]], ms.float32), Tensor([[2, 2, 5, 3]], ms.float32))
