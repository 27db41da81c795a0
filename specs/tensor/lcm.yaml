api: Tensor.lcm
mirrors: ops.lcm
example: Tensor([7, -3], ms.int32).lcm(Tensor([2, 2], ms.int32))
