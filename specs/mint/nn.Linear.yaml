api: mint.nn.Linear
about: A layer that multiplies by the transpose of its weight, and adds its bias.
form: class
since: 2.3
source: mint/nn/__init__.py
gradient: true
like: ops.dense
init: >-
  (in_features: int, out_features: int, bias: bool = True, weight_init: any = None, bias_init: any = None,
  dtype: dtype = None)
parameters:
  weight: {shape: [out_features, in_features], dtype: dtype, init: weight_init, fan: in_features}
  bias: {shape: [out_features], dtype: dtype, when: bias, init: bias_init, fan: in_features}
attributes: {has_bias: bias}
signature: "(x: tensor)"
with: {weight: weight}
ignore: [bias_argument]
example: mint.nn.Linear(2, 1, True, Tensor([[1, 10]], ms.float32), 0.5)(Tensor([[1, 2]], ms.float32))
