api: ops.MirrorPad
form: class
gradient: true
like: ops.mirror_pad
init: "(mode: str = 'REFLECT')"
signature: "(input_x: tensor, paddings: tensor, /)"
example: ops.MirrorPad()(Tensor([1, 2, 4, 3], ms.float32), Tensor([[2, 1]]))
