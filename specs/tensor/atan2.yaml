api: Tensor.atan2
gradient: true
mirrors: ops.atan2
example: Tensor([1.5, -4.0]).atan2(Tensor([2.0, 3.0]))
