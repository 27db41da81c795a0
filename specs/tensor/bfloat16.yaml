api: Tensor.bfloat16
about: The elements converted to bfloat16.
since: 2.5
summary: New method that casts to bfloat16.
source: common/tensor.py
signature: "()"
like: ops.cast
with: {dtype: ms.bfloat16}
example: Tensor([1.5, 2.5]).bfloat16()
