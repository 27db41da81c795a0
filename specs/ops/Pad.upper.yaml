api: ops.Pad
about: The tensor with zeros before and after each axis.
form: class
gradient: true
init: "(paddings: tuple[tuple | list])"
signature: "(input_x: tensor, /)"
op: pad_every_axis
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.Pad(((1, 0), (0, 2)))(Tensor([[1, 2]], ms.float32))
