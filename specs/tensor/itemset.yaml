api: Tensor.itemset
about: A copy of the tensor with one element replaced.
overloads:
  at-index:
    signature: "(index: int | tuple[int | np.int], value: number, /)"
    op: itemset
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
  only: {like: at-index, signature: "(value: number | np.int | np.float, /)"}
changes:
- release: 2.5
  after: 2.0
  summary: The position and the value that goes there may be NumPy scalars.
  update:
    at-index: {signature: "(index: int | np.int | tuple[int | np.int], value: number | np.int | np.float, /)"}
examples:
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).itemset((0, 1), 9)
- Tensor([1, 2]).itemset(np.int64(0), 9)
