api: mint.nn.functional.gelu
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.gelu
changes:
- release: 2.6
  summary: It calls another operator, for which the CPU has no kernel, and `approximate` must be a keyword.
  signature: "(input: tensor, *, approximate: str = 'none')"
  dtypes: floats
  no_kernel: floats
  errors: {dtype: RuntimeError}
examples:
- mint.nn.functional.gelu(Tensor([-2, 1, 4], ms.float32))
- mint.nn.functional.gelu(Tensor([-2, 1, 4], ms.float32), 'tanh')
