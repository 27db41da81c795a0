api: Tensor.nanquantile
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.nanquantile
example: Tensor([[1, nan], [4, 2]], ms.float32).nanquantile(0.5)
