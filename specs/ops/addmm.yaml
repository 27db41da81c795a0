api: ops.addmm
about: '`beta` times the input, plus `alpha` times a matrix product.'
accuracy: 4 ulp + sum
gradient: true
overload: scaled
signature: "(input: tensor, mat1: tensor, mat2: tensor, *, beta: number = 1, alpha: number = 1)"
op: addmm
promote: none
example: ops.addmm(Tensor([1], ms.int32), Tensor([[2]], ms.int32), Tensor([[3]], ms.int32), alpha=0.5)
