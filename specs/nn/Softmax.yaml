api: nn.Softmax
form: class
gradient: true
like: ops.softmax
init: "(axis: int | tuple[int] = -1)"
signature: "(x: tensor)"
changes:
- release: 2.3
  summary: The parameter `x` is now called `input`.
  source: v2.3.0 mindspore/python/mindspore/nn/layer/activation.py
  signature: "(input: tensor)"
examples:
- nn.Softmax()(Tensor([[-2, 1], [4, 3]], ms.float32))
- nn.Softmax()(x=Tensor([-2, 1, 4], ms.float32))
