api: nn.ChannelShuffle
about: A layer that deals the channels out from equal groups, one from each in turn.
form: class
gradient: true
init: "(groups: int)"
signature: "(x: tensor)"
op: shuffle_channels
refuses:
- {when: {rank: ..2}, fault: rank, why: it needs at least three axes}
example: nn.ChannelShuffle(2)(Tensor([[[1], [2], [3], [4]]], ms.float32))
