api: nn.Dropout3d
about: In training, zeroes each channel of three axes with chance `p` and scales the rest by `1 / (1 - p)`.
form: class
accuracy: random
gradient: true
init: "(p: float = 0.5)"
signature: "(x: tensor)"
op: dropout_layer
with: {unit: volume}
example: nn.Dropout3d(0.25)(Tensor([[[[[1, 2]]], [[[3, 4]]]]], ms.float32))
