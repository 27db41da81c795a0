api: ops.rsqrt
gradient: true
mirrors: Tensor.rsqrt
example: ops.rsqrt(Tensor([0.25, 1.5, 4.0], ms.float32))
