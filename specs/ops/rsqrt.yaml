api: ops.rsqrt
mirrors: Tensor.rsqrt
example: ops.rsqrt(Tensor([0.25, 1.5, 4.0], ms.float32))
