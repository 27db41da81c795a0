api: nn.PReLUExt
about: A layer that multiplies each negative element by the learnt slope of its channel.
form: class
since: 2.4
source: v2.4.0 mindspore/python/mindspore/nn/layer/activation.py
gradient: true
like: ops.prelu
init: "(num_parameters: int = 1, init: number | np.int | np.float = 0.25, dtype: dtype = None)"
parameters:
  weight: {shape: [num_parameters], dtype: dtype, init: init}
rereads: []
signature: "(input: tensor)"
example: nn.PReLUExt()(Tensor([[-2, 1], [4, -3]], ms.float32))
