api: nn.LeakyReLU
about: Each element, times a slope where it is negative.
form: class
accuracy: equal
gradient: true
init: "(alpha: int | float = 0.2)"
signature: "(x: tensor)"
op: leaky_relu
example: nn.LeakyReLU()(Tensor([-2, 1, 4], ms.float32))
