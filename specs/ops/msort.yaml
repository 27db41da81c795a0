api: ops.msort
about: The elements sorted along the first axis.
accuracy: equal
gradient: true
signature: "(input: tensor)"
op: sorted_values
with: {axis: 0}
dtypes: floats + signed + uint8 - bfloat16
no_kernel: bool
errors: {no_kernel: TypeError}
example: ops.msort(Tensor([[1, 5], [4, 2]], ms.float32))
