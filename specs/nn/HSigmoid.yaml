api: nn.HSigmoid
form: class
gradient: true
like: ops.hardsigmoid
signature: "(input_x: tensor)"
changes:
- release: 2.4
  summary: The parameter `input_x` is now called `input`.
  source: v2.4.0 mindspore/python/mindspore/nn/layer/activation.py
  signature: "(input: tensor)"
examples:
- nn.HSigmoid()(Tensor([-2, 1, 4], ms.float32))
- nn.HSigmoid()(input_x=Tensor([-2, 1, 4], ms.float32))
