api: ops.fold
about: The images in which blocks, as `ops.unfold` gives them, add up where they overlap.
gradient: true
like: ops.col2im
signature: >-
  (input: tensor, output_size: tensor, kernel_size: ints, dilation: ints = 1, padding: ints = 0, stride: ints = 1)
with: {x: input, padding: padding, blocks: merged}
example: ops.fold(Tensor([[[1, 2], [10, 20]]], ms.float32), Tensor([1, 3], ms.int32), (1, 2))
