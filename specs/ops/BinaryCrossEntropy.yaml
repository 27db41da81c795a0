api: ops.BinaryCrossEntropy
form: class
gradient: true
like: ops.binary_cross_entropy
init: "(reduction: str = 'mean')"
signature: "(input: tensor, target: tensor, weight: tensor = None, /)"
examples:
- >-
  ops.BinaryCrossEntropy()(Tensor([[1, 0], [1, 0]], ms.float32), Tensor([[1, 0], [1, 0]], ms.float32), Tensor([[1, 2],
  [4, 3]], ms.float32))
- ops.BinaryCrossEntropy()(Tensor([[1, 0], [1, 0]], ms.float32), Tensor([[1, 0], [1, 0]], ms.float32))
