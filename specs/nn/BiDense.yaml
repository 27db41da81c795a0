api: nn.BiDense
about: A layer that takes a bilinear form of two inputs for each output, and adds its bias.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (in1_channels: int, in2_channels: int, out_channels: int, weight_init: any = None, bias_init: any = None,
  has_bias: bool = True)
parameters:
  weight: {shape: [out_channels, in1_channels, in2_channels], dtype: dtype, init: weight_init, fan: in1_channels}
  bias: {shape: [out_channels], dtype: dtype, when: has_bias, init: bias_init, fan: in1_channels}
signature: "(input1: tensor, input2: tensor)"
op: bilinear
promote: same
dtypes: floats - bfloat16 + signed + uint8 + complex
refuses:
- when: {dtype: ints - int64, args: {bias: {is: tensor}}}
  fault: mixed
  why: "the sums are int64, and the bias is not"
changes:
- release: 2.2
  summary: "`dtype` gives the dtype of the parameters."
  source: v2.2.0 mindspore/python/mindspore/nn/layer/dense.py
  init: >-
    (in1_channels: int, in2_channels: int, out_channels: int, weight_init: any = None, bias_init: any = None,
    has_bias: bool = True, dtype: dtype = ms.float32)
example: >-
  nn.BiDense(2, 1, 1, Tensor([[[1], [10]]], ms.float32), 0.5)(Tensor([[1, 2]], ms.float32), Tensor([[3]], ms.float32))
