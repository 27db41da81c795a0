api: Tensor.softmax
since: 2.3
source: common/tensor.py
gradient: true
like: ops.softmax
signature: "(axis: int, dtype: dtype = None)"
example: Tensor([[1.0, 1.0]]).softmax(-1)
