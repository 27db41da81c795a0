api: COOTensor.to_dense
about: The dense matrix that it stands for. Values at one place are added.
accuracy: 1 ulp + sum
signature: "()"
op: sparse_to_dense
dtypes: real - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, 2], ms.float32), (2, 3)).to_dense()
