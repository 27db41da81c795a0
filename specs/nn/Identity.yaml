api: nn.Identity
about: A layer that returns its input.
form: class
gradient: true
signature: "(x: any)"
op: pass_through
view: true
changes:
- release: 2.4.1
  summary: "The constructor takes and ignores any arguments, and `x` is now called `input`."
  source: nn/layer/basic.py
  init: "(*args: any = (), **kwargs)"
  signature: "(input: any)"
  ignore: [args]
examples:
- nn.Identity()(Tensor([1, 2, 4, 3], ms.float32))
- nn.Identity(3)(Tensor([1, 2, 4, 3], ms.float32))
