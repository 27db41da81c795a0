api: nn.AvgPool3d
about: A layer that takes the mean of each window of volumes.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (kernel_size: int | tuple[int] = 1, stride: int | tuple[int] = 1, pad_mode: str = 'valid', padding: ints = 0,
  ceil_mode: bool = False, count_include_pad: bool = True, divisor_override: int = None)
attributes: {pad_mode: mode}
rereads: []
signature: "(x: tensor)"
op: average_pool
with: {spatial: 3, batch: optional, tuples: or_single}
dtypes: floats - bfloat16
refuses:
- {when: {args: {divisor_override: {within: ..0}}}, fault: value, why: the divisor must be positive, early: true}
example: nn.AvgPool3d((1, 1, 2), 1, 'same')(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32))
