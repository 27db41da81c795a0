api: ops.col2im
about: The images in which blocks, given as columns, add up where they overlap.
accuracy: 2 ulp + sum
gradient: true
signature: >-
  (input_x: tensor, output_size: tensor, kernel_size: ints, dilation: ints, padding_value: ints, stride: ints)
op: fold
with: {x: input_x, padding: padding_value, blocks: apart}
requires: {output_size: int32}
dtypes: floats + complex - bfloat16
no_kernel: ints + bool + bfloat16
errors: {no_kernel: TypeError}
example: ops.col2im(Tensor([[[[1, 2], [10, 20]]]], ms.float32), Tensor([1, 3], ms.int32), (1, 2), 1, 0, 1)
