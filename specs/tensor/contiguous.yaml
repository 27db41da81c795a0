api: Tensor.contiguous
about: The same elements, stored in row-major order.
since: 2.2
source: common/tensor.py
signature: "()"
op: contiguous
examples:
- Tensor([[1, 2, 3], [4, 5, 6]]).T.contiguous()
- Tensor([[1, 2, 3], [4, 5, 6]]).T.contiguous().stride()
