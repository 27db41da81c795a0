api: ops.addmm
accuracy: 4 ulp + sum
overloads:
  scaled:
    signature: "(input: tensor, mat1: tensor, mat2: tensor, *, beta: number = 1, alpha: number = 1)"
    kernel: addmm
    promote: none
