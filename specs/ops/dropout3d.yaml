api: ops.dropout3d
about: In training, zeroes each channel of three axes with chance `p` and scales the rest by `1 / (1 - p)`.
accuracy: random
gradient: true
signature: "(input: tensor, p: float | int | np.int | np.float = 0.5, training: bool = True)"
op: dropout
with: {unit: volume}
example: ops.dropout3d(Tensor([[[[[1, 2]]], [[[3, 4]]]]], ms.float32), 0.0)
