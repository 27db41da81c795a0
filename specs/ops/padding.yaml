api: ops.padding
about: The tensor with its last axis, of length 1, filled up with zeros to a length.
gradient: true
signature: "(x: tensor, pad_dim_size: int = 8)"
op: widen_column
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.padding(Tensor([[1], [2]], ms.float32), 3)
