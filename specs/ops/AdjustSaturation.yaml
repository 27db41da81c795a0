api: ops.AdjustSaturation
about: Images with the saturation of each pixel multiplied by a factor.
form: class
accuracy: 8 ulp + sum
gradient: true
signature: "(image: tensor, scale: tensor, /)"
op: scale_saturation
dtypes: floats - bfloat16
requires: {amount: float32}
backward: raises
example: ops.AdjustSaturation()(Tensor([[[[0.25, 0.5, 0.75]]]], ms.float32), Tensor(0.5))
