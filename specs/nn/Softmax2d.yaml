api: nn.Softmax2d
about: The softmax over the channels of an image, or of each in a batch.
form: class
gradient: true
like: ops.softmax
signature: "(x: tensor)"
op: softmax_of_channels
refuses:
- {when: {rank: 5..}, fault: rank, why: it takes three or four axes}
example: nn.Softmax2d()(Tensor([[[1, 2]], [[3, 1]]], ms.float32))
