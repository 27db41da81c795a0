api: ops.csr_add
about: "`alpha` times one `CSRTensor`, plus `beta` times another."
accuracy: 1 ulp + sum
signature: "(a: csr, b: csr, alpha: tensor, beta: tensor)"
op: csr_add
dtypes: complex + float32 + float64
example: >-
  x = ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, 2], ms.float32), (2, 3)); y = Tensor(2, ms.float32);
  ops.csr_add(x, x, y, y)
