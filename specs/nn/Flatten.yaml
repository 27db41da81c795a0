api: nn.Flatten
form: class
gradient: true
like: ops.flatten
init: "(start_dim: int = 1, end_dim: int = -1)"
rereads: [start_dim, end_dim]
signature: "(x: tensor)"
refuses:
- bfloat16-batch-flatten
- {when: {rank: ..1, args: {start_dim: {differs: 0 | -1}}}, fault: axis, why: the axis is out of range}
- {when: {rank: ..1, args: {end_dim: {differs: 0 | -1}}}, fault: axis, why: the axis is out of range}
example: nn.Flatten()(Tensor([[[1, 2, 4, 3]]], ms.float32))
