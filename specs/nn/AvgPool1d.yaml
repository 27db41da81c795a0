api: nn.AvgPool1d
about: A layer that takes the mean of each window of sequences.
form: class
accuracy: 4 ulp + sum
init: >-
  (kernel_size: int = 1, stride: int = 1, pad_mode: str = 'valid', padding: ints = 0, ceil_mode: bool = False,
  count_include_pad: bool = True)
attributes: {pad_mode: mode}
rereads: []
signature: "(x: tensor)"
op: average_pool
with: {spatial: 1, batch: optional, tuples: or_single, same_padding: counted_unless_plain}
dtypes: all - bool - bfloat16
examples:
- nn.AvgPool1d(2, 1, 'same')(Tensor([[[1, 2, 4, 3]]], ms.float32))
- nn.AvgPool1d(4, 1, 'same')(Tensor([[[1, 2, 4, 3]]], ms.float32))
