api: mint.nn.functional.grid_sample
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.grid_sample
example: >-
  mint.nn.functional.grid_sample(Tensor([[[[1, 2, 4, 3]]]], ms.float32), Tensor([[[[0, 0], [-0.875, 0]]]], ms.float32))
