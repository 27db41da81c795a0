api: ops.Im2Col
about: The blocks that a sliding window cuts from each channel of images, as columns.
form: class
gradient: true
like: ops.unfold
init: "(ksizes: ints, strides: ints = 1, dilations: ints = 1, pads: ints = 0)"
signature: "(x: tensor, /)"
with: {kernel_size: ksizes, stride: strides, dilation: dilations, padding: pads, blocks: apart}
example: ops.Im2Col((1, 2))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
