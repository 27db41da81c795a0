api: nn.Conv1dTranspose
about: A layer that applies the transpose of a convolution to sequences.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (in_channels: int, out_channels: int, kernel_size: int, stride: int = 1, pad_mode: str = 'same', padding: int = 0,
  dilation: int = 1, group: int = 1, has_bias: bool = False, weight_init: any = 'normal', bias_init: any = 'zeros')
parameters:
  weight: {shape: [channels, kernel], init_shape: [channels, kernel_size], dtype: dtype, init: weight_init, fan: fan_in}
  bias: {shape: [out_channels], dtype: dtype, when: has_bias, init: bias_init, fan: fan_in}
attributes: {kernel_size: kernel, stride: strides, dilation: dilations, padding: pads}
rereads: [has_bias]
signature: "(x: tensor)"
op: convolve_transposed
with: {spatial: 1, groups: group, paddings: edge, letters: lower_case, weights: one_row}
promote: same
dtypes: float16 + float32
changes:
- release: 2.1
  summary: "By default the weight and the bias start out uniform within ±1/√fan-in, where they were normal and zero."
  source: v2.1.0 mindspore/python/mindspore/nn/layer/conv.py
  init: >-
    (in_channels: int, out_channels: int, kernel_size: int, stride: int = 1, pad_mode: str = 'same', padding: int = 0,
    dilation: int = 1, group: int = 1, has_bias: bool = False, weight_init: any = None, bias_init: any = None)
- release: 2.2
  summary: "`dtype` gives the dtype of the parameters."
  source: v2.2.0 mindspore/python/mindspore/nn/layer/conv.py
  init: >-
    (in_channels: int, out_channels: int, kernel_size: int, stride: int = 1, pad_mode: str = 'same', padding: int = 0,
    dilation: int = 1, group: int = 1, has_bias: bool = False, weight_init: any = None, bias_init: any = None,
    dtype: dtype = ms.float32)
examples:
- nn.Conv1dTranspose(1, 1, 2, weight_init=Tensor([[[1, 10]]], ms.float32))(Tensor([[[1, 2, 4, 3]]], ms.float32))
- >-
  layer = nn.Conv1dTranspose(1, 1, 1, has_bias=True, weight_init=2, bias_init=None); layer.bias.set_data(Tensor([0.5]));
  layer(Tensor([[[1.0, 2.0]]]))
- nn.Conv1dTranspose(1, 1, 1, weight_init='ones', dtype=ms.float16)(Tensor([[[1, 2]]], ms.float16))
