api: Tensor.unbind
gradient: true
like: ops.unstack
signature: "(dim: int = 0)"
examples:
- Tensor([1, 2]).unbind(np.int64(0))
- Tensor([[1, 2, 3], [4, 5, 6]]).unbind(1)
