api: mint.nn.GELU
about: Each element times the share of a standard normal distribution below it, or an approximation by tanh.
form: class
since: 2.4
source: mint/nn/__init__.py
gradient: true
like: mint.nn.functional.gelu
signature: "(input: tensor)"
with: {approximate: False}
changes:
- release: 2.6
  summary: It takes `approximate`.
  init: "(approximate: str = 'none')"
  with: {approximate: auto}
examples:
- mint.nn.GELU()(Tensor([-2, 1, 4], ms.float32))
- mint.nn.GELU('tanh')(Tensor([-2, 1, 4], ms.float32))
