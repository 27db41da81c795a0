api: Tensor.is_contiguous
about: Whether the elements are stored in row-major order.
since: 2.2
source: common/tensor.py
signature: "()"
op: is_contiguous
example: Tensor([[1, 2, 3], [4, 5, 6]]).T.is_contiguous()
