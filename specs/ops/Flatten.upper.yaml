api: ops.Flatten
about: The tensor as a matrix, with all axes but the first merged into one.
form: class
gradient: true
signature: "(input_x: tensor, /)"
op: flatten_batch
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError, rank: RuntimeError}
example: ops.Flatten()(Tensor([[[1, 2], [3, 4]]], ms.float32))
