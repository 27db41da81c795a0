api: Tensor.slice_scatter
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.slice_scatter
example: Tensor([1, 2, 3], ms.float32).slice_scatter(Tensor([4, 5], ms.float32), step=2)
