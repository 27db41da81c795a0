api: Tensor.contiguous
about: The same elements, stored in row-major order.
since: 2.2
source: common/tensor.py
gradient: true
signature: "()"
op: contiguous
rebinds: true
changes:
- release: 2.3
  summary: It leaves the tensor as it is and returns another, where it used to make the tensor itself contiguous.
  source: common/tensor.py
  rebinds: false
examples:
- Tensor([[1, 2, 3], [4, 5, 6]]).T.contiguous()
- Tensor([[1, 2, 3], [4, 5, 6]]).T.contiguous().stride()
- x = Tensor([[1, 2, 3], [4, 5, 6]]).T; x.contiguous(); x.is_contiguous()
