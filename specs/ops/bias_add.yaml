api: ops.bias_add
about: The tensor plus one number for each channel.
accuracy: ieee
gradient: true
signature: "(input_x: tensor, bias: tensor)"
op: bias_add
promote: same
dtypes: all - bool - bfloat16
example: ops.bias_add(Tensor([[1, 2]], ms.float32), Tensor([10, 20], ms.float32))
