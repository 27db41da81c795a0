api: ops.HSVToRGB
about: The red, green and blue of each pixel.
form: class
accuracy: 8 ulp + sum
gradient: true
signature: "(x: tensor, /)"
op: hsv_to_rgb
dtypes: floats - bfloat16
backward: raises
example: ops.HSVToRGB()(Tensor([[[[0.25, 0.5, 0.75]]]], ms.float32))
