api: Tensor.unfold
examples:
  - "Tensor([[[[1.0, 2.0, 3.0]]]]).unfold((1, 2))"
overloads:
  blocks: {like: ops.unfold, signature: "(kernel_size: ints, dilation: ints = 1, padding: ints = 0, stride: ints = 1)"}
