api: Tensor.byte
about: The elements converted to uint8.
since: 2.4
summary: New method that casts to uint8.
source: common/tensor.py
rows: [2.4/tensor-byte]
signature: "()"
like: ops.cast
with: {dtype: ms.uint8}
example: Tensor([1.5, 2.5]).byte()
