api: nn.SoftShrink
form: class
gradient: true
like: ops.softshrink
init: "(lambd: float = 0.5)"
signature: "(input_x: tensor)"
changes:
- release: 2.4
  summary: "`lambd` may be an int or a bool."
  source: op_def/yaml/softshrink_op.yaml
  init: "(lambd: number = 0.5)"
- release: 2.4
  summary: The parameter `input_x` is now called `input`.
  source: v2.4.0 mindspore/python/mindspore/nn/layer/activation.py
  signature: "(input: tensor)"
examples:
- nn.SoftShrink()(Tensor([-2, 1, 4], ms.float32))
- nn.SoftShrink(1)(Tensor([-2, 1, 4], ms.float32))
- nn.SoftShrink()(input_x=Tensor([-2, 1, 4], ms.float32))
