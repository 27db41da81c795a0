api: nn.Dense
about: A layer that multiplies by the transpose of its weight, adds its bias and applies an activation.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (in_channels: int, out_channels: int, weight_init: any = 'normal', bias_init: any = 'zeros', has_bias: bool = True,
  activation: str | object = None)
parameters:
  weight: {shape: [out_channels, in_channels], dtype: dtype, init: weight_init, fan: in_channels}
  bias: {shape: [out_channels], dtype: dtype, when: has_bias, init: bias_init, fan: in_channels}
rereads: [has_bias, activation]
signature: "(x: tensor)"
op: dense
promote: same
dtypes: all - unsigned - bool - int8 - bfloat16
no_kernel: int8 + bfloat16
errors: {no_kernel: TypeError}
refuses:
- {when: {rank: ..1}, fault: rank, why: the input needs two axes}
changes:
- release: 2.1
  summary: "By default the weight and the bias start out uniform within ±1/√fan-in, where they were normal and zero."
  source: v2.1.0 mindspore/python/mindspore/nn/layer/basic.py
  init: >-
    (in_channels: int, out_channels: int, weight_init: any = None, bias_init: any = None, has_bias: bool = True,
    activation: str | object = None)
- release: 2.2
  summary: "`dtype` gives the dtype of the parameters."
  source: v2.2.0 mindspore/python/mindspore/nn/layer/basic.py
  init: >-
    (in_channels: int, out_channels: int, weight_init: any = None, bias_init: any = None, has_bias: bool = True,
    activation: str | object = None, dtype: dtype = ms.float32)
- release: 2.2
  summary: It takes int8 and uint8.
  source: core/ops/mat_mul.cc
  dtypes: floats + signed + complex + uint8 - bfloat16
  no_kernel: unsigned + bool + bfloat16 - uint8
- release: 2.3
  summary: The input may be a vector.
  source: v2.3.0 mindspore/python/mindspore/nn/layer/basic.py
  refuses: []
examples:
- nn.Dense(2, 1, Tensor([[1, 10]], ms.float32), has_bias=False)(Tensor([[1, 2]], ms.float32))
- nn.Dense(2, 1, 'ones', 0.5)(Tensor([1.0, 2.0]))
- layer = nn.Dense(1, 1, 2, None); layer.bias.set_data(Tensor([0.5])); layer(Tensor([[1.0]]))
