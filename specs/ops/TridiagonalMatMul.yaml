api: ops.TridiagonalMatMul
about: The product of tridiagonal matrices, given by their three bands, and other matrices.
form: class
accuracy: 2 ulp + sum
gradient: true
signature: "(superdiag: tensor, maindiag: tensor, subdiag: tensor, rhs: tensor, /)"
op: tridiagonal_matmul
promote: same
dtypes: floats + complex - bfloat16
refuses:
- {when: {empty: true}, fault: undefined, why: the kernel divides by a length of 0}
example: x = Tensor([[1, 2]], ms.float32); ops.TridiagonalMatMul()(x, x, x, Tensor([[1, 2], [3, 4]], ms.float32))
