api: Tensor.numpy
signature: "()"
like: Tensor.asnumpy
changes:
- release: 2.4
  summary: A keyword `force` is accepted and ignored.
  source: common/tensor.py
  rows: [2.4/tensor-numpy-force]
  signature: "(*, force: any = False)"
  ignore: [force]
- release: 2.5
  summary: The keyword `force` is gone again.
  source: common/tensor.py
  portable: numpy()
  signature: "()"
  ignore: []
example: Tensor([1.5, 2.5]).numpy(force=True)
