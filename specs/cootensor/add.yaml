api: COOTensor.add
about: Its sum with another, without the sums whose magnitude is below a threshold.
like: ops.coo_add
signature: "(other: coo, thresh: tensor)"
example: x = ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, 2], ms.float32), (2, 3)); x.add(x, Tensor(0, ms.float32))
