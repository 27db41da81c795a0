api: ops.lp_pool1d
about: A root of the sum of the powers in each window of sequences.
accuracy: 8 ulp + sum
gradient: true
signature: "(x: tensor, norm_type: int | float, kernel_size: int, stride: int = None, ceil_mode: bool = False)"
op: power_pool
with: {spatial: 1, batch: optional}
dtypes: floats + signed + bool + uint8 - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.lp_pool1d(Tensor([[[1, 2, 4, 3]]], ms.float32), 2, 2)
