api: Tensor.multinomial
mirrors: ops.multinomial
example: Tensor([0, 2, 1], ms.float32).multinomial(4)
