api: Tensor.unfold
overloads:
  blocks: {like: ops.unfold, signature: "(kernel_size: ints, dilation: ints = 1, padding: ints = 0, stride: ints = 1)"}
