api: Tensor.nanmedian
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.nanmedian
example: Tensor([[1, nan], [4, 2]], ms.float32).nanmedian(0)
