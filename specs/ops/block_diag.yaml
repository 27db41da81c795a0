api: ops.block_diag
about: A matrix with the given ones along its diagonal, and zeros elsewhere.
signature: "(*inputs: tensor)"
op: block_diag
promote: none
example: ops.block_diag(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([1, 2, 3], ms.float32))
