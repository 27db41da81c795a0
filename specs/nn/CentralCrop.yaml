api: nn.CentralCrop
about: A layer that keeps the middle of each image, a share of its height and of its width.
form: class
gradient: true
init: "(central_fraction: float)"
signature: "(image: tensor)"
op: central_crop
example: nn.CentralCrop(0.5)(Tensor([[[1, 2, 3, 4]]], ms.float32))
