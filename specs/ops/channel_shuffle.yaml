api: ops.channel_shuffle
about: The channels dealt out from equal groups, one from each in turn.
gradient: true
signature: "(x: tensor, groups: int)"
op: shuffle_channels
dtypes: real - bfloat16
errors: {binding: ValueError, shape: TypeError}
refuses:
- {when: {rank: ..3}, fault: rank, raises: TypeError, why: it needs at least four axes}
backward: raises
example: ops.channel_shuffle(Tensor([[[[1]], [[2]], [[3]], [[4]]]], ms.float32), 2)
