api: ops.AdjustHue
about: Images with the hue of each pixel moved by a share of a turn.
form: class
accuracy: 8 ulp + sum
gradient: true
signature: "(image: tensor, delta: tensor, /)"
op: turn_hue
dtypes: floats - bfloat16
requires: {amount: float32}
backward: raises
example: ops.AdjustHue()(Tensor([[[[0.25, 0.5, 0.75]]]], ms.float32), Tensor(0.25))
