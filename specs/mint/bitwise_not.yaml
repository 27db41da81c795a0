api: mint.bitwise_not
since: 2.5
summary: The function is new. It has no CPU kernel.
mirrors: Tensor.bitwise_not
example: mint.bitwise_not(Tensor([0, 5, -1], ms.int32))
