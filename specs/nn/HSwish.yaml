api: nn.HSwish
form: class
gradient: true
like: ops.hardswish
signature: "(x: tensor)"
changes:
- release: 2.4
  summary: The parameter `x` is now called `input`.
  source: v2.4.0 mindspore/python/mindspore/nn/layer/activation.py
  signature: "(input: tensor)"
examples:
- nn.HSwish()(Tensor([-2, 1, 4], ms.float32))
- nn.HSwish()(x=Tensor([-2, 1, 4], ms.float32))
