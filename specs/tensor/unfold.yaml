api: Tensor.unfold
gradient: true
mirrors: ops.unfold
example: Tensor([[[[1.0, 2.0, 3.0]]]]).unfold((1, 2))
