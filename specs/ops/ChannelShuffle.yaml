api: ops.ChannelShuffle
form: class
gradient: true
like: ops.channel_shuffle
init: "(group: int)"
signature: "(x: tensor, /)"
example: ops.ChannelShuffle(2)(Tensor([[[[1]], [[2]], [[3]], [[4]]]], ms.float32))
