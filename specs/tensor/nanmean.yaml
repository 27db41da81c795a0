api: Tensor.nanmean
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.nanmean
example: Tensor([[1, nan], [4, 2]], ms.float32).nanmean()
