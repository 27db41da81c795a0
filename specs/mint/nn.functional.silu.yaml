api: mint.nn.functional.silu
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.silu
changes:
- release: 2.7
  summary: It takes `inplace`, for which the CPU has no kernel.
  signature: "(input: tensor, inplace: bool | int | None = False)"
  refuses: [in-place]
example: mint.nn.functional.silu(Tensor([-1.5, 0.5, 2.0], ms.float32), inplace=False)
