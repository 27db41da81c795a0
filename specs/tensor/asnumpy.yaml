api: Tensor.asnumpy
about: The elements as a NumPy array.
signature: "()"
op: asnumpy
dtypes: all - bfloat16
changes:
- {release: 2.2.14, summary: A bfloat16 tensor is accepted., source: common/tensor.py, dtypes: all}
example: Tensor([1.5, 2.5]).asnumpy()
