api: nn.Threshold
form: class
gradient: true
like: ops.threshold
init: "(threshold: int | float | bool, value: int | float | bool)"
signature: "(input_x: tensor)"
example: nn.Threshold(1, 7)(Tensor([-2, 1, 4], ms.float32))
