api: COOTensor.coalesce
about: The same matrix with its places in order, and the values at one place added.
accuracy: 1 ulp + sum
signature: "()"
op: coalesce_sparse
dtypes: floats - bfloat16
example: ms.COOTensor(Tensor([[1, 1], [1, 1]]), Tensor([1, 2], ms.float32), (2, 3)).coalesce()
