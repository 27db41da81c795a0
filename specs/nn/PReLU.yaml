api: nn.PReLU
about: A layer that multiplies each negative element by the learnt slope of its channel.
form: class
accuracy: equal
gradient: true
init: "(channel: int = 1, w: float | np.float | list | tensor = 0.25)"
parameters:
  w: {shape: [channel], init: w, name: a}
rereads: []
signature: "(x: tensor)"
op: prelu
with: {weight: w}
promote: first
dtypes: float16 + float32
examples:
- nn.PReLU()(Tensor([[-2, 1], [4, -3]], ms.float32))
- nn.PReLU(2, [0.5, 2.0])(Tensor([[-2, 1], [4, -3]], ms.float32))
