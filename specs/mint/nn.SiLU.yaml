api: mint.nn.SiLU
form: class
since: 2.4
source: mint/nn/__init__.py
gradient: true
like: ops.silu
signature: "(x: tensor)"
changes:
- release: 2.7
  summary: It takes `inplace`, for which the CPU has no kernel.
  init: "(inplace: bool | int | None = False)"
  refuses: [in-place]
examples:
- mint.nn.SiLU()(Tensor([-2, 1, 4], ms.float32))
- mint.nn.SiLU(inplace=False)(Tensor([-2, 1, 4], ms.float32))
