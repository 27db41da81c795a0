api: ops.block_diag
about: A matrix with the given ones along its diagonal, and zeros elsewhere.
gradient: true
signature: "(*inputs: tensor)"
op: block_diag
promote: none
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- {release: 2.8, summary: It takes bfloat16., dtypes: all, no_kernel: none}
example: ops.block_diag(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([1, 2, 3], ms.float32))
