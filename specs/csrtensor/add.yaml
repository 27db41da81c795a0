api: CSRTensor.add
about: "`alpha` times itself, plus `beta` times another."
mirrors: ops.csr_add
example: >-
  x = ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, 2], ms.float32), (2, 3)); y = Tensor(2, ms.float32);
  x.add(x, y, y)
