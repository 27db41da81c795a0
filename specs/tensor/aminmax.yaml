api: Tensor.aminmax
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.aminmax
example: Tensor([[1, 5], [4, 2]], ms.float32).aminmax()
