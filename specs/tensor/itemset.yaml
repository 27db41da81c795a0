api: Tensor.itemset
about: A copy of the tensor with one element replaced.
overloads:
  at-index: {signature: "(index: int | tuple[int], value: number, /)", op: itemset}
  only: {like: at-index, signature: "(value: number, /)"}
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).itemset((0, 1), 9)
