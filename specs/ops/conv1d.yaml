api: ops.conv1d
about: The correlation of sequences with a bank of filters, plus a bias.
accuracy: 4 ulp + sum
gradient: true
signature: >-
  (input: tensor, weight: tensor, bias: tensor = None, stride: ints = 1, pad_mode: str = 'valid', padding: ints = 0,
  dilation: ints = 1, groups: int = 1)
op: convolve
with: {spatial: 1, letters: lower_case}
promote: same
dtypes: float16 + float32
refuses:
- {when: {args: {stride: {is: tuple | list}}}, fault: value, why: the stride is an int}
changes:
- {release: 2.1, summary: The stride may be a sequence of one int., source: function/nn_func.py, refuses: []}
examples:
- ops.conv1d(Tensor([[[1, 2, 4, 3]]], ms.float32), Tensor([[[1, 10]]], ms.float32))
- ops.conv1d(Tensor([[[1, 2, 4, 3]]], ms.float32), Tensor([[[1, 10]]], ms.float32), stride=(2,))
