api: ops.MatrixLogarithm
about: The principal logarithm of each square matrix.
form: class
accuracy: 64 ulp + sum
signature: "(x: tensor, /)"
op: matrix_logarithm
dtypes: complex
example: ops.MatrixLogarithm()(Tensor([[4, 1], [2, 3]], ms.complex64))
