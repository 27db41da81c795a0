api: Tensor.isneginf
mirrors: ops.isneginf
changes:
- release: 2.5
  summary: It raises on the CPU, which has no kernel for the new operator.
  source: api_def/isneginf.yaml
  rows: [2.5/tensor-isneginf]
  no_kernel: all
  errors: {dtype: RuntimeError}
- release: 2.6
  summary: It works on the CPU again.
  source: api_def/isneginf.yaml
  no_kernel: none
  errors: {dtype: TypeError}
examples:
- Tensor([nan, inf, -inf, 1.0], ms.float32).isneginf()
- Tensor([1, 2, 4], ms.int32).isneginf()
