api: Tensor.double
about: The elements converted to float64.
since: 2.5
summary: New method that casts to float64.
source: common/tensor.py
signature: "()"
like: ops.cast
with: {dtype: ms.float64}
example: Tensor([1.5, 2.5]).double()
