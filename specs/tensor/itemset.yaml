api: Tensor.itemset
about: A copy of the tensor with one element replaced.
gradient: true
overloads:
  at-index:
    signature: "(index: int | tuple[int], value: number | tensor, /)"
    op: itemset
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
    refuses:
    - {when: {args: {value: {is: tensor}}}, fault: undefined, why: the value is documented as a number}
  only:
    like: at-index
    signature: "(value: number | np.int | np.float, /)"
    refuses:
    - {when: {args: {value: {is: bool}}}, fault: binding, raises: IndexError, why: a lone value cannot be a bool}
changes:
- release: 2.2
  summary: The position and the value that goes there may be NumPy scalars.
  source: function/array_func.py
  update:
    at-index: {signature: "(index: int | np.int | tuple[int], value: number | np.int | np.float | tensor, /)"}
examples:
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).itemset((0, 1), 9)
- Tensor([1, 2]).itemset(np.int64(0), 9)
