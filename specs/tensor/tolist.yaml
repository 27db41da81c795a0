api: Tensor.tolist
about: The elements as nested Python lists.
since: 2.2
summary: New method that gives the elements as nested lists.
source: common/tensor.py
signature: "()"
like: Tensor.asnumpy
op: tolist
example: Tensor([1.5, 2.5]).tolist()
