api: ops.bidense
about: A bilinear form of two inputs for each output, plus a bias.
since: 2.1
source: function/nn_func.py
accuracy: 4 ulp + sum
gradient: true
signature: "(input1: tensor, input2: tensor, weight: tensor, bias: tensor = None)"
op: bilinear
promote: same
dtypes: floats - bfloat16 + signed + uint8 + complex
example: ops.bidense(Tensor([[1, 2]], ms.float32), Tensor([[3]], ms.float32), Tensor([[[1], [10]]], ms.float32))
