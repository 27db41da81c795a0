api: ops.RGBToHSV
about: The hue, saturation and value of each pixel.
form: class
accuracy: 8 ulp + sum
gradient: true
signature: "(images: tensor, /)"
op: rgb_to_hsv
dtypes: floats - bfloat16
example: ops.RGBToHSV()(Tensor([[[[0.25, 0.5, 0.75]]]], ms.float32))
