api: mint.bitwise_not
since: 2.5
summary: The function is new. It has no CPU kernel.
mirrors: Tensor.bitwise_not
