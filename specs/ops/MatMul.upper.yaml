api: ops.MatMul
about: The product of two matrices, either of which may be transposed first.
form: class
accuracy: 2 ulp + sum
gradient: true
init: "(transpose_a: bool = False, transpose_b: bool = False)"
signature: "(input: tensor, mat2: tensor, /)"
op: transposed_mm
promote: none
example: ops.MatMul(transpose_b=True)(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([[1, 2], [3, 4]], ms.float32))
