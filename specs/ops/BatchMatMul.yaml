api: ops.BatchMatMul
about: The products of two batches of matrices, either of which may be transposed first.
form: class
gradient: true
like: ops.MatMul
init: "(transpose_a: bool = False, transpose_b: bool = False)"
signature: "(x: tensor, y: tensor, /)"
op: transposed_bmm
example: ops.BatchMatMul(transpose_a=True)(Tensor([[[1, 2], [3, 4]]], ms.float32), Tensor([[[1, 2], [3, 4]]], ms.float32))
