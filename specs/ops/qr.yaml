api: ops.qr
about: The orthonormal and the upper triangular factor of each matrix.
accuracy: property
gradient: true
signature: "(input: tensor, mode: str = 'reduced')"
op: qr
dtypes: floats + complex - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
backward: raises
example: ops.qr(Tensor([[4, 1], [2, 3]], ms.float32))
