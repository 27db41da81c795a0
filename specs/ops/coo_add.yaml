api: ops.coo_add
about: The sum of two `COOTensor`s, without the sums whose magnitude is below a threshold.
accuracy: ieee
signature: "(x1: coo, x2: coo, thresh: tensor)"
op: coo_add
dtypes: signed + float32 + float64
example: >-
  x = ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, 2], ms.float32), (2, 3)); ops.coo_add(x, x, Tensor(0,
  ms.float32))
