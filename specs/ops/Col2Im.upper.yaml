api: ops.Col2Im
about: The images in which blocks, given as columns, add up where they overlap.
form: class
gradient: true
like: ops.col2im
init: "(kernel_size: ints, dilation: ints = 1, padding: ints = 0, stride: ints = 1)"
signature: "(x: tensor, output_size: tensor, /)"
with: {x: x, padding: padding}
example: ops.Col2Im((1, 2))(Tensor([[[[1, 2], [10, 20]]]], ms.float32), Tensor([1, 3], ms.int32))
